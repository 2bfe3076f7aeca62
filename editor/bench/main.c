/* enfilade-editor-bench MAP: times the editor's own plan and tools with no display, and prints one
 * JSON object. Frames are those of the plan in a 1440 by 880 window. */
#include "editor/edit/geometry/faces.h"
#include "editor/edit/reshape/move.h"
#include "editor/plan/plan.h"
#include "editor/tools/pick.h"
#include "editor/tools/toolbox.h"
#include "formats/3dm/read.h"
#include "formats/base/error.h"
#include "formats/base/json_tree.h"

#include <glib/gstdio.h>
#include <pango/pangocairo.h>
#include <sys/resource.h>
#include <time.h>

enum { WIDTH = 1060, HEIGHT = 740, FRAMES = 31, EXIT_USAGE = 2 };

typedef struct Bench {
    clockid_t clock;
    Toolbox *toolbox;
    PlanScene scene;
    cairo_t *cairo;
    PlanViewport home; /* where each run of frames starts */
    Vec2 spot;         /* in the room that is looked at and edited */
    bool is_checked;
} Bench;

typedef void Step(Bench *bench, int number);

static double now_ms(const Bench *bench) {
    struct timespec time;
    clock_gettime(bench->clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static json_t *rounded(double number) {
    return json_real(round(number * 100) / 100);
}

static void draw(Bench *bench) {
    g_autoptr(GArray) overlay = toolbox_overlay(bench->toolbox);
    toolbox_hint(bench->toolbox);
    bench->scene.overlay = overlay;
    plan_draw(bench->cairo, &bench->scene);
    bench->scene.overlay = NULL;
}

/* Its reach is that of a room's view, so that the room is what it takes at any zoom. */
static Pointer pointer_at(const Bench *bench, Vec2 shift) {
    return (Pointer){.at = vec2_add(bench->spot, shift), .pixel_size = 0.25};
}

static void pan(Bench *bench, int number) {
    bench->scene.viewport.centre =
        vec2_add(bench->home.centre, vec2_scale((Vec2){3, 2}, number / bench->home.zoom));
    draw(bench);
}

static void zoom(Bench *bench, int number) {
    bench->scene.viewport.zoom = bench->home.zoom * pow(1.2, number % 5 - 2);
    draw(bench);
}

static void drag(Bench *bench, int number) {
    if (number == 0) {
        /* A room is dragged only once a click has selected it. */
        Pointer pointer = pointer_at(bench, (Vec2){0, 0});
        toolbox_press(bench->toolbox, pointer, NULL);
        toolbox_release(bench->toolbox, pointer, NULL);
        toolbox_press(bench->toolbox, pointer, NULL);
    }
    toolbox_motion(bench->toolbox, pointer_at(bench, (Vec2){32 + 32 * (number % 4), 32}), NULL);
    draw(bench);
}

static void edit(Bench *bench, int number) {
    Document *document = bench->scene.document;
    const Map *map = document_map(document);
    const Selection *room = document_selection(document);
    g_autoptr(Selection) sectors = selection_expanded(room, map);
    const Sector *first = item_record(selection_item(sectors, 0), map);
    double level = shape_level(&first->shape, FACE_CEILING) + (number % 2 ? -8 : 8);
    g_autoptr(Draft) draft = document_draft(document);
    edit_set_level(draft, room, FACE_CEILING, level);
    document_commit(document, draft, "Edit", NULL, NULL);
    draw(bench);
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static json_t *time_steps(Bench *bench, Step *step) {
    double times[FRAMES];
    bench->scene.viewport = bench->home;
    for (int i = 0; i < FRAMES; i++) {
        double start = now_ms(bench);
        step(bench, i);
        times[i] = now_ms(bench) - start;
    }
    toolbox_reset(bench->toolbox);
    qsort(times, FRAMES, sizeof *times, compare_times);
    return json_pack("{soso}", "median_ms", rounded(times[FRAMES / 2]), "worst_ms",
                     rounded(times[FRAMES - 1]));
}

static json_t *time_view(Bench *bench, PlanViewport viewport) {
    static const struct {
        const char *name;
        Step *step;
    } STEPS[] = {{"pan", pan}, {"zoom", zoom}, {"drag", drag}, {"edit", edit}};
    bench->home = viewport;
    json_t *view = json_object();
    for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++)
        json_object_set_new(view, STEPS[i].name, time_steps(bench, STEPS[i].step));
    bench->scene.shows_textures = true;
    json_object_set_new(view, "textured_pan", time_steps(bench, pan));
    bench->scene.shows_textures = false;
    return view;
}

/* A point that picks a room and nothing smaller, as near the middle of the map as there is one. */
static bool find_spot(Bench *bench, Vec2 middle) {
    const Space *space = document_space(bench->scene.document);
    Vec2 best = {INFINITY, INFINITY};
    for (guint i = 0; i < space_cell_capacity(space); i++) {
        const Cell *cell = space_cell_at(space, i);
        bench->spot = cell && cell->solid ? vec3_to_plan(cell->solid->centre) : best;
        Pointer pointer = pointer_at(bench, (Vec2){0, 0});
        if (vec2_distance(bench->spot, middle) < vec2_distance(best, middle) &&
            pick_item(space, &pointer).kind == ITEM_SECTOR)
            best = bench->spot;
    }
    bench->spot = best;
    return isfinite(best.x);
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    ((Bench *)data)->is_checked |= event == DOCUMENT_CHECKED;
}

static bool time_save(Bench *bench, json_t *report, GError **error) {
    g_autofree char *folder = g_dir_make_tmp("enfilade-bench-XXXXXX", error);
    if (!folder)
        return false;
    g_autofree char *path = g_build_filename(folder, "map.3dm", NULL);
    double start = now_ms(bench);
    bool is_saved = document_save(bench->scene.document, path, error);
    json_object_set_new(report, "save_ms", rounded(now_ms(bench) - start));
    g_remove(path);
    g_rmdir(folder);
    return is_saved;
}

static bool time_work(Bench *bench, json_t *report, GError **error) {
    PlanViewport whole = bench->scene.viewport;
    if (!find_spot(bench, whole.centre))
        return error_set(error, ENFILADE_ERROR_REFUSED, "the map has no room to edit");
    json_object_set_new(report, "whole_map", time_view(bench, whole));
    json_object_set_new(report, "room",
                        time_view(bench, (PlanViewport){bench->spot, 1, whole.size}));
    /* The worker's memory counts towards the peak. */
    document_listen(bench->scene.document, on_document, bench);
    while (!bench->is_checked)
        g_main_context_iteration(NULL, true);
    return time_save(bench, report, error);
}

static bool run(Bench *bench, const char *path, json_t *report, GError **error) {
    double start = now_ms(bench);
    Map *map = map_load(path, error);
    if (!map)
        return false;
    json_object_set_new(report, "sectors", json_integer(map_count(map, TABLE_SECTORS)));
    json_object_set_new(report, "load_ms", rounded(now_ms(bench) - start));
    g_autoptr(Document) document = document_new(map, NULL);
    g_autoptr(Toolbox) toolbox = toolbox_new(document);
    g_auto(PlanCache) cache = {0};
    bench->toolbox = toolbox;
    bench->scene = (PlanScene){.document = document,
                               .viewport.size = {WIDTH, HEIGHT},
                               .grid = GRID_DEFAULT,
                               .cache = &cache,
                               .font = "Sans"};
    viewport_frame(&bench->scene.viewport, map_bounds(map), 1);
    draw(bench);
    json_object_set_new(report, "start_ms", rounded(now_ms(bench) - start));
    /* The window has its fonts loaded before anything is dragged. */
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(bench->cairo);
    pango_layout_set_text(layout, "0", -1);
    pango_layout_get_size(layout, NULL, NULL);
    return time_work(bench, report, error);
}

int main(int argc, char **argv) {
    bool uses_cpu_time = argc == 3 && g_str_equal(argv[2], "--cpu-time");
    if (argc != 2 + uses_cpu_time) {
        g_printerr("Usage: enfilade-editor-bench MAP [--cpu-time]\n");
        return EXIT_USAGE;
    }
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    Bench bench = {uses_cpu_time ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC,
                   .cairo = cairo_create(surface)};
    g_autoptr(json_t) report = json_object();
    g_autoptr(GError) error = NULL;
    bool is_done = run(&bench, argv[1], report, &error);
    cairo_destroy(bench.cairo);
    cairo_surface_destroy(surface);
    if (!is_done) {
        g_printerr("enfilade-editor-bench: %s\n", error->message);
        return EXIT_USAGE;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    json_object_set_new(report, "peak_memory_mb", rounded((double)usage.ru_maxrss * 1024 / 1e6));
    g_autoptr(GString) text = g_string_new(NULL);
    json_tree_append(text, report);
    g_print("%s\n", text->str);
    return EXIT_SUCCESS;
}
