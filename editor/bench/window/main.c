/* enfilade-window-bench MAP [--plan-alone] [--cpu-time]: times drags in the real window, with its
 * panels, and prints one JSON object. A step lasts from the pointer's event until the X server has
 * both views. It needs a display, and an XDG_STATE_HOME in which to leave its preferences. */
#include "editor/edit/geometry/wall.h"
#include "editor/tools/pick.h"
#include "editor/ui/views/view_pair.h"
#include "editor/ui/window/window.h"
#include "formats/3dm/read.h"
#include "formats/base/json_tree.h"

#include <sys/resource.h>
#include <time.h>

enum { STEPS = 41, EXIT_USAGE = 2, PROBE_PIXELS = 24 };

/* A pause is longer than a frame, so that the frame clock does not make the next step wait. */
enum { PAUSE_MS = 25, SETTLING_MS = 3000, IDLE_MS = 2000 };

typedef struct WindowBench {
    Editor *editor;
    clockid_t clock;
    bool is_painted, is_checked, is_changed;
} WindowBench;

static double now_ms(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static json_t *rounded(double number) {
    return json_real(round(number * 100) / 100);
}

static gboolean raise_flag(gpointer flag) {
    *(bool *)flag = true;
    return G_SOURCE_REMOVE;
}

static void wait_for(const bool *flag) {
    while (!*flag)
        g_main_context_iteration(NULL, true);
}

static void let_pass(guint milliseconds) {
    bool is_over = false;
    g_timeout_add(milliseconds, raise_flag, &is_over);
    wait_for(&is_over);
}

static void send_mouse(GtkWidget *area, GdkEventType type, Vec2 pixel) {
    g_autoptr(GdkEvent) event = gdk_event_new(type);
    event->any.window = g_object_ref(gtk_widget_get_window(area));
    gdk_event_set_device(
        event, gdk_seat_get_pointer(gdk_display_get_default_seat(gtk_widget_get_display(area))));
    if (type == GDK_MOTION_NOTIFY) {
        event->motion.x = pixel.x;
        event->motion.y = pixel.y;
        event->motion.state = GDK_BUTTON1_MASK;
    } else {
        event->button.x = pixel.x;
        event->button.y = pixel.y;
        event->button.button = GDK_BUTTON_PRIMARY;
        event->button.time = (guint32)(g_get_monotonic_time() / 1000);
    }
    gtk_main_do_event(event);
}

static int compare_times(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* For a drag that the view offers nothing for. */
static json_t *no_times(void) {
    return json_pack("{si}", "median_ms", -1);
}

/* Goes to and fro between two places. Only the steps that alter the map count; NULL if few do. */
static json_t *time_drag(WindowBench *bench, const char *widget, Vec2 from, Vec2 way) {
    GtkWidget *area = editor_widget(bench->editor, widget);
    g_autoptr(GArray) times = g_array_new(false, false, sizeof(double));
    send_mouse(area, GDK_BUTTON_PRESS, from);
    for (int step = 0; step < STEPS && step < (int)times->len + 4; step++) {
        let_pass(PAUSE_MS);
        bench->is_painted = bench->is_changed = false;
        double start = now_ms(bench->clock);
        send_mouse(area, GDK_MOTION_NOTIFY, vec2_add(from, vec2_scale(way, 1 + step % 2)));
        if (!bench->is_changed)
            continue;
        wait_for(&bench->is_painted);
        gdk_display_sync(gtk_widget_get_display(area));
        double time = now_ms(bench->clock) - start;
        g_array_append_val(times, time);
    }
    toolbox_reset(bench->editor->toolbox);
    send_mouse(area, GDK_BUTTON_RELEASE, from);
    document_select(bench->editor->document, selection_new());
    if (times->len < STEPS - 4)
        return NULL;
    g_array_sort(times, compare_times);
    return json_pack("{soso}", "median_ms", rounded(g_array_index(times, double, times->len / 2)),
                     "worst_ms", rounded(g_array_index(times, double, times->len - 1)));
}

/* Drags the first face of that kind that will move, looking from the foot of the view upwards. */
static json_t *time_drag_in_3d(WindowBench *bench, Table table, FacePart part, Vec2 way) {
    View3d *view = bench->editor->toolbox->context.view;
    g_autoptr(Selection) tried = selection_new();
    for (int y = (int)view3d_size(view).y - PROBE_PIXELS; y > 0; y -= PROBE_PIXELS) {
        for (int x = PROBE_PIXELS; x < view3d_size(view).x; x += PROBE_PIXELS) {
            Pick pick = view3d_pick_face(view, (Vec2){x, y}, NULL);
            if (!pick.record || pick.record->table != table || pick.face.part != part ||
                selection_contains(tried, item_of_record(table, pick.record->id)))
                continue;
            selection_add(tried, item_of_record(table, pick.record->id));
            double pixel_size = view3d_pixel_size(view, &pick.to_view, pick.at);
            json_t *times =
                time_drag(bench, "view3d", (Vec2){x, y}, vec2_scale(way, 1 / pixel_size));
            if (times)
                return times;
        }
    }
    return no_times();
}

/* Pulls a wall of the camera's room inwards, with that room filling the plan. */
static json_t *time_drag_on_plan(WindowBench *bench, const char *sector_id) {
    Editor *editor = bench->editor;
    g_autoptr(Sector) sector = record_ref(map_sector(document_map(editor->document), sector_id));
    PlanViewport whole = editor->viewport;
    json_t *times = NULL;
    for (Wall wall = {sector, 0}; !times && wall.index < sector->shape.outline.count;
         wall.index++) {
        Vec2 place = wall_point(wall, 0.4 * wall_length(wall));
        Vec2 inward =
            vec2_scale(vec2_left(wall_direction(wall)), editor->toolbox->context.grid.size);
        editor->viewport = (PlanViewport){place, 1, whole.size};
        times = time_drag(bench, "plan", viewport_to_screen(&editor->viewport, place),
                          (Vec2){inward.x, -inward.y});
    }
    editor->viewport = whole;
    return times ? times : no_times();
}

static void on_document(DocumentEvent event, const Change *change, void *data) {
    WindowBench *bench = data;
    bench->is_checked |= event == DOCUMENT_CHECKED;
    bench->is_changed |= event == DOCUMENT_CHANGED && !change_is_empty(change);
}

static void measure(WindowBench *bench, json_t *report) {
    Editor *editor = bench->editor;
    g_signal_connect_swapped(gtk_widget_get_frame_clock(GTK_WIDGET(editor->window)), "after-paint",
                             G_CALLBACK(raise_flag), &bench->is_painted);
    document_listen(editor->document, on_document, bench);
    wait_for(&bench->is_checked);
    let_pass(SETTLING_MS);
    editor->toolbox->context.grid.size = 8;
    g_autofree char *sector = g_strdup(view3d_camera(editor->toolbox->context.view)->sector);
    if (view_pair_shown(editor) == VIEWS_BOTH) {
        json_object_set_new(report, "floor",
                            time_drag_in_3d(bench, TABLE_SECTORS, FACE_FLOOR, (Vec2){0, -12}));
        json_object_set_new(report, "object",
                            time_drag_in_3d(bench, TABLE_OBJECTS, FACE_WALL, (Vec2){12, 0}));
    }
    json_object_set_new(report, "wall", time_drag_on_plan(bench, sector));
    editor_invalidate(editor, DIRTY_VIEW);
    let_pass(SETTLING_MS);
    double start = now_ms(CLOCK_PROCESS_CPUTIME_ID);
    let_pass(IDLE_MS);
    json_object_set_new(report, "idle_ms_a_second",
                        rounded((now_ms(CLOCK_PROCESS_CPUTIME_ID) - start) * 1000 / IDLE_MS));
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    json_object_set_new(report, "peak_memory_mb", rounded((double)usage.ru_maxrss * 1024 / 1e6));
}

int main(int argc, char **argv) {
    gboolean is_plan_alone = false, uses_cpu_time = false;
    const GOptionEntry entries[] = {
        {"plan-alone", 0, 0, G_OPTION_ARG_NONE, &is_plan_alone, "Leave the 3D view shut", NULL},
        {"cpu-time", 0, 0, G_OPTION_ARG_NONE, &uses_cpu_time, "Count processor time", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    Map *map = gtk_init_with_args(&argc, &argv, "MAP", entries, NULL, &error) && argc == 2
                   ? map_load(argv[1], &error)
                   : NULL;
    if (!map || !g_getenv("XDG_STATE_HOME")) {
        g_printerr("enfilade-window-bench: %s\n",
                   error ? error->message : "give a map, a display and an empty XDG_STATE_HOME");
        return EXIT_USAGE;
    }
    g_autoptr(GtkApplication) application =
        gtk_application_new(EDITOR_ID, G_APPLICATION_NON_UNIQUE);
    g_application_register(G_APPLICATION(application), NULL, NULL);
    WindowBench bench = {editor_open(application, document_new(map, NULL)),
                         .clock = uses_cpu_time ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC};
    view_pair_show(bench.editor, is_plan_alone ? VIEWS_PLAN : VIEWS_BOTH);
    g_autoptr(json_t) report = json_object();
    if (view3d_camera(bench.editor->toolbox->context.view))
        measure(&bench, report);
    gtk_widget_destroy(GTK_WIDGET(bench.editor->window));
    g_autoptr(GString) text = g_string_new(NULL);
    json_tree_append(text, report);
    g_print("%s\n", text->str);
    return EXIT_SUCCESS;
}
