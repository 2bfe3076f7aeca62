#include "editor/kit/signs/lettering.h"

#include "formats/base/error.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

enum {
    MOST_CHARACTERS = 1000,
    MOST_HEIGHT = 2048,
    WRAP_WIDTH = 18 * LETTERING_TYPE_TEXELS,
    SIDE_MARGIN = 28,
    TOP_MARGIN = 16,
    RULE_INSET = 6,
};

static PangoLayout *lay_out(const Sign *sign) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    /* The desktop's own settings could bring the coloured fringes that suit an LCD. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family(font, sign->font ? sign->font : LETTERING_USUAL_FONT);
    pango_font_description_set_weight(font, sign->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, sign->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, LETTERING_TYPE_TEXELS * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, WRAP_WIDTH * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_text(layout, sign->text, -1);
    return layout;
}

static void set_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgb(cairo, colour_red(colour) / 255.0, colour_green(colour) / 255.0,
                         colour_blue(colour) / 255.0);
}

static Image *draw(const Sign *sign, PangoLayout *layout, PangoRectangle text) {
    Image *image = image_new(text.width + 2 * SIDE_MARGIN, text.height + 2 * TOP_MARGIN);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guchar *)image->pixels, CAIRO_FORMAT_ARGB32,
                                            image->width, image->height, 4 * image->width);
    cairo_t *cairo = cairo_create(surface);
    set_colour(cairo, sign->background);
    cairo_paint(cairo);
    set_colour(cairo, sign->colour);
    if (sign->frame == SIGN_FRAME_GILT || sign->frame == SIGN_FRAME_WOOD) {
        cairo_rectangle(cairo, RULE_INSET, RULE_INSET, image->width - 2 * RULE_INSET,
                        image->height - 2 * RULE_INSET);
        cairo_stroke(cairo);
    }
    cairo_move_to(cairo, SIDE_MARGIN - text.x, TOP_MARGIN - text.y);
    pango_cairo_show_layout(cairo, layout);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return image;
}

Image *lettering_draw(const Sign *sign, GError **error) {
    if (g_utf8_strlen(sign->text, -1) > MOST_CHARACTERS) {
        error_set(error, ENFILADE_ERROR_REFUSED, _("A sign holds at most %d characters."),
                  MOST_CHARACTERS);
        return NULL;
    }
    g_autoptr(PangoLayout) layout = lay_out(sign);
    PangoRectangle text;
    pango_layout_get_pixel_extents(layout, NULL, &text);
    if (text.height > MOST_HEIGHT || text.width > 2 * WRAP_WIDTH) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("That is more lines than a sign can hold."));
        return NULL;
    }
    return draw(sign, layout, text);
}

static int compare_names(const void *a, const void *b) {
    return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

GStrv lettering_list_fonts(void) {
    g_autofree PangoFontFamily **families = NULL;
    int count = 0;
    pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
    GStrv names = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        names[i] = g_strdup(pango_font_family_get_name(families[i]));
    qsort(names, count, sizeof *names, compare_names);
    return names;
}
