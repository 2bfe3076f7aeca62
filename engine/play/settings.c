#include "engine/play/settings.h"

enum { LEAST_VIEW_TENTHS = 2, LEAST_GAMMA_TENTHS = 5, MOST_GAMMA_TENTHS = 30 };

static const double focal_step = 1.08, least_fov = 10, most_fov = 160;

Settings settings_from_options(const DrawOptions *draw_options) {
    Settings settings = {.draw_options = *draw_options, .view_tenths = 10, .gamma_tenths = 10};
    settings.draw_options.is_live = true;
    return settings;
}

static char *toggle(bool *flag, const char *name) {
    *flag = !*flag;
    return name ? g_strdup_printf("%s %s", name, *flag ? "on" : "off") : NULL;
}

static char *resize_view(Settings *settings, int by) {
    settings->view_tenths = CLAMP(settings->view_tenths + by, LEAST_VIEW_TENTHS, 10);
    return g_strdup_printf("View size %d%%", settings->view_tenths * 10);
}

static char *change_gamma(Settings *settings, int by) {
    settings->gamma_tenths =
        CLAMP(settings->gamma_tenths + by, LEAST_GAMMA_TENTHS, MOST_GAMMA_TENTHS);
    return g_strdup_printf("Gamma %.1f", settings->gamma_tenths / 10.0);
}

static char *scale_focal_length(Settings *settings, double factor) {
    double fov = 2 * degrees_from_radians(atan(1 / (settings_zoom(settings) * factor)));
    if (factor > 1 ? fov >= least_fov : fov <= most_fov)
        settings->draw_options.fov_degrees = fov;
    return g_strdup_printf("Field of view %.0f degrees", settings->draw_options.fov_degrees);
}

static char *cycle_texturing(DrawOptions *draw_options) {
    static const char *const names[] = {[TEXTURING_FAST] = "fast",
                                        [TEXTURING_EXACT] = "exact",
                                        [TEXTURING_INTERPOLATED] = "interpolated across 16 pixels"};
    draw_options->texturing = (draw_options->texturing + 1) % G_N_ELEMENTS(names);
    return g_strdup_printf("Texturing: %s", names[draw_options->texturing]);
}

char *settings_adjust(Settings *settings, InputAction action) {
    switch (action) {
    case ACTION_SHRINK_VIEW:
        return resize_view(settings, -1);
    case ACTION_GROW_VIEW:
        return resize_view(settings, 1);
    case ACTION_BRIGHTEN:
        return change_gamma(settings, 1);
    case ACTION_DARKEN:
        return change_gamma(settings, -1);
    case ACTION_LENGTHEN_FOCUS:
        return scale_focal_length(settings, focal_step);
    case ACTION_SHORTEN_FOCUS:
        return scale_focal_length(settings, 1 / focal_step);
    case ACTION_TEXTURING:
        return cycle_texturing(&settings->draw_options);
    case ACTION_LIGHT:
        return toggle(&settings->draw_options.light, "Lighting");
    case ACTION_EDGES:
        return toggle(&settings->draw_options.edges, "Edges");
    case ACTION_RIPPLE:
        return toggle(&settings->ripples, "Ripple");
    case ACTION_STATISTICS:
        return toggle(&settings->shows_statistics, NULL);
    case ACTION_HIGHLIGHT:
        return toggle(&settings->hides_highlight, NULL);
    case ACTION_HELP:
        return toggle(&settings->shows_help, NULL);
    default:
        return NULL;
    }
}

double settings_fit(Settings *settings, Vec2 window) {
    DrawOptions *draw_options = &settings->draw_options;
    Vec2 whole = draw_options->classic ? (Vec2){CLASSIC_WIDTH, CLASSIC_HEIGHT} : window;
    draw_options->width = MAX(1, (int)whole.x * settings->view_tenths / 10);
    draw_options->height = MAX(1, (int)whole.y * settings->view_tenths / 10);
    return fmin(window.x / whole.x, window.y / whole.y);
}
