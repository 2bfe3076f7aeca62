#include "editor/document/tracing.h"

#include "formats/base/error.h"
#include "formats/map/limits.h"
#include "formats/map/records.h"

#include <glib/gi18n.h>

void tracing_set_picture(Tracing *tracing, const char *path, Image *image, Box2 box) {
    record_set_text(&tracing->path, path);
    g_clear_pointer(&tracing->image, image_free);
    *tracing =
        (Tracing){tracing->path, image, tracing->revision + 1, .opacity = 0.5, .is_shown = true};
    if (image) {
        Vec2 room = vec2_subtract(box.high, box.low);
        double scale = fmin(room.x / image->width, room.y / image->height);
        tracing->width = image->width * scale;
        tracing->corner = vec2_add(vec2_between(box.low, box.high, 0.5),
                                   (Vec2){-tracing->width / 2, image->height * scale / 2});
    }
}

Box2 tracing_bounds(const Tracing *tracing) {
    if (!tracing->image)
        return BOX2_EMPTY;
    double height = tracing->width * tracing->image->height / tracing->image->width;
    return (Box2){{tracing->corner.x, tracing->corner.y - height},
                  {tracing->corner.x + tracing->width, tracing->corner.y}};
}

bool tracing_set_length(Tracing *tracing, Vec2 first, Vec2 second, double length, GError **error) {
    double factor = length / vec2_distance(first, second);
    double width = tracing->width * factor;
    if (!(width >= 1 && width <= 2 * LIMIT_COORDINATE)) {
        return error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                         _("That length would make the picture too small to see, or larger than "
                           "a map can be."));
    }
    tracing->width = width;
    tracing->corner = vec2_between(first, tracing->corner, factor);
    return true;
}
