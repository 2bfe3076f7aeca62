#include "editor/kit/thumbnail/thumbnail.h"

#include "engine/library/enfilade.h"
#include "formats/3dm/write.h"

/* Along each side of a pixel. */
enum { SAMPLES = 3 };

static uint32_t average_samples(const uint32_t *first, int stride) {
    int red = 0, green = 0, blue = 0, count = SAMPLES * SAMPLES;
    for (int i = 0; i < count; i++) {
        Colour sample = first[i / SAMPLES * stride + i % SAMPLES];
        red += colour_red(sample);
        green += colour_green(sample);
        blue += colour_blue(sample);
    }
    return 0xff000000 | colour_from_channels(red / count, green / count, blue / count);
}

static Image *reduce(const EnfiladeFrame *frame) {
    Image *image = image_new(frame->width / SAMPLES, frame->height / SAMPLES);
    for (gssize y = 0; y < image->height; y++) {
        for (gssize x = 0; x < image->width; x++) {
            image->pixels[y * image->width + x] =
                average_samples(frame->pixels + (y * frame->stride + x) * SAMPLES, frame->stride);
        }
    }
    return image;
}

static bool aim(Enfilade *engine, const Marker *eye, double pitch) {
    if (!eye)
        return enfilade_camera(engine).sector && enfilade_turn(engine, 0, pitch, 0);
    enfilade_set_flying(engine, true);
    return enfilade_place(engine, &(EnfiladeCamera){eye->sector, eye->at.x, eye->at.y, eye->at.z,
                                                    eye->yaw, .pitch = pitch});
}

Image *thumbnail_draw_from(const Map *map, const Marker *eye, Lens lens) {
    g_autoptr(GString) text = map_to_text(map);
    Enfilade *engine = enfilade_new(1);
    EnfiladeFrame frame;
    bool is_drawn =
        enfilade_load_memory(engine, text->str, text->len) && aim(engine, eye, lens.pitch) &&
        enfilade_draw(engine, lens.width * SAMPLES, lens.height * SAMPLES, lens.fov, 0, &frame);
    Image *image = is_drawn ? reduce(&frame) : NULL;
    enfilade_free(engine);
    return image;
}

Image *thumbnail_draw(const Map *map, Lens lens) {
    return thumbnail_draw_from(map, NULL, lens);
}
