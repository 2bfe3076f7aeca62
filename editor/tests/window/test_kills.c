/* Kills the real editor at random moments of drawing, undoing and saving. */
#include "editor/document/recovery.h"
#include "editor/tests/desktop/desktop.h"
#include "formats/3dm/read.h"
#include "formats/3dm/write.h"

enum { COLUMNS = 4, REFS = 12, PITCH = 96, SIDE = 40, FRAME_SECTORS = 2, MOST_STEPS = 4 };

typedef enum { STEP_DRAW, STEP_UNDO, STEP_SAVE, STEP_COUNT } Step;

/* Counts of the rooms that have been drawn. */
typedef struct Rooms {
    int edited, saved;
} Rooms;

typedef struct Trial {
    Desktop *desktop;
    GDBusConnection *bus;
    GRand *random;
    const char *map_path, *journals;
    Rooms rooms;
    int undoable;
    gint64 durations[STEP_COUNT]; /* of the latest step of each kind, in microseconds */
    gulong kill_delay;
    int kills[STEP_COUNT][2]; /* by whether the step had taken effect */
} Trial;

/* Two far corners fix the view, and the ballast makes a write long enough to be hit. */
static void write_first_map(Trial *trial) {
    g_autofree char *ballast = g_strnfill(2 << 20, 'x');
    g_autofree char *members = g_strdup_printf(
        "'start':'s','markers':{'s':{'sector':'a','at':[-416,-288,0],'properties':{'ballast':'%s'}}"
        "},"
        "'sectors':{'a':{'outline':[[-448,-320],[-384,-320],[-384,-256],[-448,-256]],"
        "'floor':[{'z':0}],'ceiling':[{'z':128}]},"
        "'b':{'outline':[[384,256],[448,256],[448,320],[384,320]],"
        "'floor':[{'z':0}],'ceiling':[{'z':128}]}}",
        ballast);
    g_autoptr(Map) map = fixture_map(members);
    g_assert_true(map_save(map, trial->map_path, NULL));
    trial->rooms = (Rooms){0};
}

/* The editor is the one peer on the private bus that has such a window. */
static bool is_grid_shown(const Trial *trial) {
    g_autoptr(GVariant) names =
        g_dbus_connection_call_sync(trial->bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                    "ListNames", NULL, NULL, 0, -1, NULL, NULL);
    g_autofree const char **each = NULL;
    g_variant_get(names, "(^a&s)", &each);
    for (int i = 0; each[i]; i++) {
        g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
            trial->bus, each[i], "/org/enfilade/Editor/window/1", "org.gtk.Actions", "Describe",
            g_variant_new("(s)", "show-grid"), NULL, 0, G_MAXINT, NULL, NULL);
        if (reply) {
            g_autofree char *text = g_variant_print(reply, false);
            return strstr(text, "<true>");
        }
    }
    g_error("The editor is not on the bus");
}

/* Keys are handled in order, so once G has toggled the grid, the key before it is done with. */
static void press_and_wait(const Trial *trial, const char *key) {
    bool was_shown = is_grid_shown(trial);
    g_assert_true(desktop_run(trial->desktop, "xdotool key --delay 0 %s g", key));
    for (int poll = 0; is_grid_shown(trial) == was_shown; poll++) {
        g_assert_cmpint(poll, <, 60000);
        g_usleep(1000);
    }
}

/* Does all of a step but its last key, which it returns. */
static const char *prepare(Trial *trial, Step step, Rooms *after) {
    *after = trial->rooms;
    if (step == STEP_SAVE) {
        after->saved = after->edited;
        return "ctrl+s";
    }
    int sign = step == STEP_DRAW ? 1 : -1;
    after->edited += sign;
    trial->undoable += sign;
    if (step == STEP_UNDO)
        return "ctrl+z";
    int x = trial->rooms.edited % COLUMNS * PITCH - 192;
    int y = trial->rooms.edited / COLUMNS * PITCH - 128;
    desktop_keys(trial->desktop, "d");
    desktop_click(trial->desktop, x, y);
    desktop_click(trial->desktop, x + SIDE, y);
    desktop_click(trial->desktop, x, y + SIDE);
    return "Return";
}

static Step choose_step(const Trial *trial) {
    Step step = (Step)g_rand_int_range(trial->random, 0, STEP_COUNT);
    return step == STEP_UNDO && trial->undoable == 0 ? STEP_DRAW : step;
}

static void finish_step(Trial *trial, Step step) {
    Rooms after;
    const char *key = prepare(trial, step, &after);
    gint64 start = g_get_monotonic_time();
    press_and_wait(trial, key);
    trial->durations[step] = g_get_monotonic_time() - start;
    trial->rooms = after;
}

static gpointer kill_after_delay(gpointer data) {
    const Trial *trial = data;
    g_usleep(trial->kill_delay);
    desktop_kill_editor(trial->desktop);
    return NULL;
}

/* What the file holds, and what the next start would offer. */
static Rooms count_rooms(const Trial *trial, bool *has_offer) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Map) map = map_load(trial->map_path, &error);
    g_assert_no_error(error);
    int saved = (int)map_count(map, TABLE_SECTORS) - FRAME_SECTORS;
    g_autoptr(GPtrArray) recoveries = recovery_list(trial->journals);
    g_assert_cmpuint(recoveries->len, <=, 1);
    *has_offer = recoveries->len > 0;
    if (!*has_offer)
        return (Rooms){saved, saved};
    g_autoptr(Document) document = document_new(map_new(), NULL);
    recovery_apply(recoveries->pdata[0], document, "Recover");
    g_assert_cmpstr(document_path(document), ==, trial->map_path);
    return (Rooms){(int)map_count(document_map(document), TABLE_SECTORS) - FRAME_SECTORS, saved};
}

/* Returns whether there is work to recover. */
static bool kill_during_step(Trial *trial, Step step) {
    Rooms before = trial->rooms, after;
    const char *key = prepare(trial, step, &after);
    trial->kill_delay = (gulong)(g_rand_double(trial->random) * (double)trial->durations[step]);
    GThread *killer = g_thread_new("killer", kill_after_delay, trial);
    g_assert_true(desktop_run(trial->desktop, "xdotool key --delay 0 %s", key));
    g_thread_join(killer);
    desktop_reap_editor(trial->desktop);

    bool has_offer = false;
    Rooms found = trial->rooms = count_rooms(trial, &has_offer);
    g_assert_true(found.edited == before.edited || found.edited == after.edited);
    g_assert_true(found.saved == before.saved || found.saved == after.saved);
    trial->kills[step][found.edited != before.edited || found.saved != before.saved]++;
    return has_offer;
}

static void start_editor(Trial *trial, bool has_offer) {
    desktop_open_editor(trial->desktop);
    if (has_offer) {
        desktop_wait_until(trial->desktop, "xdotool search --onlyvisible --name 'Recover Changes'");
        desktop_keys(trial->desktop, "Return");
        desktop_wait_until(trial->desktop,
                           "xdotool search --onlyvisible --name '^[^d].*drawn.3dm'");
    }
    trial->undoable = 0;
}

static void test_kills_lose_no_finished_edit(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    Scratch *scratch = desktop_scratch(desktop);
    Trial trial = {desktop, bus, random, .map_path = scratch_path(scratch, "drawn.3dm"),
                   .journals = scratch_path(scratch, "home/enfilade/recovery")};
    write_first_map(&trial);
    desktop_click(desktop, 0, 0);
    bool has_offer = false;
    for (int kill = 0; kill < (g_test_thorough() ? 200 : 3); kill++) {
        start_editor(&trial, has_offer);
        if (trial.rooms.edited + MOST_STEPS + 1 > REFS) {
            write_first_map(&trial);
            press_and_wait(&trial, "ctrl+shift+r");
        }
        finish_step(&trial, STEP_DRAW);
        for (int left = g_rand_int_range(random, 0, MOST_STEPS); left > 0; left--)
            finish_step(&trial, choose_step(&trial));
        has_offer = kill_during_step(&trial, choose_step(&trial));
    }
    start_editor(&trial, has_offer);
    g_autoptr(Map) last = desktop_save(desktop, "ctrl+s");
    g_assert_cmpint(map_count(last, TABLE_SECTORS), ==, FRAME_SECTORS + trial.rooms.edited);
    for (Step step = 0; step < STEP_COUNT; step++) {
        g_test_message("%s: %d kills before it took effect, %d after",
                       (const char *[]){"draw", "undo", "save"}[step], trial.kills[step][0],
                       trial.kills[step][1]);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kills/lose-no-finished-edit", test_kills_lose_no_finished_edit);
    return g_test_run();
}
