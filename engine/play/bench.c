#include "engine/play/bench.h"

#include "formats/base/json_text.h"

enum { LAPS = 6 };

double bench_now_ms(void) {
    return (double)g_get_monotonic_time() / 1e3;
}

static void append_figure(GString *out, const char *name, double value) {
    g_string_append_printf(out, "%s\"%s\": ", out->len > 0 ? ", " : "{", name);
    json_text_append_number(out, round(value * 1e6) / 1e6);
}

char *bench_run(Session *session, const DrawOptions *draw_options, int views, double load_ms) {
    int frames = views * LAPS;
    g_autofree double *best_ms = g_new0(double, views);
    double first_ms = 0, pixels = 0, sectors = 0;
    for (int frame = 0; frame < frames; frame++) {
        double start = bench_now_ms();
        RenderStatistics drawn =
            game_view_draw(session->game_view, session->game, draw_options).statistics;
        double spent = bench_now_ms() - start;
        first_ms = frame == 0 ? spent : first_ms;
        best_ms[frame % views] = frame < views ? spent : MIN(spent, best_ms[frame % views]);
        pixels += (double)drawn.pixels_written;
        sectors += drawn.sectors_visited;
        game_turn(session->game, (CameraAngles){.yaw = 360.0 / views});
    }
    double total_ms = 0, worst_ms = 0;
    for (int view = 0; view < views; view++) {
        total_ms += best_ms[view];
        worst_ms = MAX(worst_ms, best_ms[view]);
    }
    GString *out = g_string_new(NULL);
    append_figure(out, "ms_per_frame", total_ms / views);
    append_figure(out, "ms_worst", worst_ms);
    append_figure(out, "load_ms", load_ms);
    append_figure(out, "first_frame_ms", first_ms);
    append_figure(out, "overdraw", pixels / frames / draw_options->width / draw_options->height);
    append_figure(out, "sectors_visited", sectors / frames);
    g_string_append_c(out, '}');
    return g_string_free(out, false);
}
