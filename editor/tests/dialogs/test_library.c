/* The library in the real window, worked with the real pointer. The window is in this process, so
 * its tiles are found by name and each step waits for its result. */
#include "editor/document/prefabs.h"
#include "editor/edit/textures/new_map.h"
#include "editor/kit/pieces/piece.h"
#include "editor/tests/dialogs/support/driver.h"
#include "formats/map/groups.h"

enum { TIMEOUT_SECONDS = 60, SETTLING_FRAMES = 3 };

typedef struct Session {
    Desktop *desktop;
    DialogDriver *driver;
    Editor *editor;
    int drop_count;
} Session;

static void run_once(gint64 start) {
    g_assert_cmpint(g_get_monotonic_time() - start, <, (gint64)TIMEOUT_SECONDS * G_USEC_PER_SEC);
    if (!g_main_context_iteration(NULL, false))
        g_usleep(2000);
}

#define WAIT_UNTIL(condition)                                                                      \
    for (gint64 start = g_get_monotonic_time(); !(condition);)                                     \
    run_once(start)

/* Until the events so far are handled, and the window is laid out again. */
static void settle(const Session *session) {
    GtkWidget *window = GTK_WIDGET(session->editor->window);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    gdk_display_sync(gtk_widget_get_display(window));
    gint64 last = gdk_frame_clock_get_frame_counter(clock) + SETTLING_FRAMES;
    gdk_frame_clock_begin_updating(clock);
    WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) >= last);
    gdk_frame_clock_end_updating(clock);
}

static Session begin(Desktop *desktop, Map *map) {
    DialogDriver *driver = driver_new(map);
    Session session = {desktop, driver, driver->editor, 0};
    desktop_run(desktop, "xdotool mousemove 400 400");
    settle(&session);
    return session;
}

static GtkWidget *find_label(const Session *session, const char *text) {
    return driver_find_label(GTK_WIDGET(session->editor->window), text);
}

static Vec2 pixel_in(GtkWidget *widget, Vec2 offset) {
    GtkWidget *top = gtk_widget_get_toplevel(widget);
    int x = 0, y = 0, left = 0, upper = 0;
    gtk_widget_translate_coordinates(widget, top, (int)offset.x, (int)offset.y, &x, &y);
    gdk_window_get_origin(gtk_widget_get_window(top), &left, &upper);
    return (Vec2){left + x, upper + y};
}

static Vec2 middle_of(GtkWidget *widget) {
    return pixel_in(widget, (Vec2){gtk_widget_get_allocated_width(widget) / 2.0,
                                   gtk_widget_get_allocated_height(widget) / 2.0});
}

static Vec2 on_label(const Session *session, const char *text) {
    WAIT_UNTIL(find_label(session, text));
    settle(session);
    return middle_of(find_label(session, text));
}

static Vec2 on_plan(const Session *session, double x, double y) {
    return pixel_in(editor_widget(session->editor, "plan"),
                    viewport_to_screen(&session->editor->viewport, (Vec2){x, y}));
}

static void click(const Session *session, Vec2 pixel) {
    desktop_click(session->desktop, (int)pixel.x - DESKTOP_WIDTH / 2,
                  (int)pixel.y - DESKTOP_HEIGHT / 2);
    settle(session);
}

static void press(const Session *session, const char *keys) {
    desktop_keys(session->desktop, keys);
    settle(session);
}

static void move(const Session *session, Vec2 pixel, const char *then) {
    desktop_run(session->desktop, "xdotool mousemove %d %d %s", (int)pixel.x, (int)pixel.y, then);
    settle(session);
}

static guint count_copies(const Session *session, const char *prefab) {
    g_autoptr(GPtrArray) copies = prefab_list_copies(driver_map(session->driver), prefab);
    return copies->len;
}

/* GTK must answer each stage of a drag before the next, so this is not desktop_drag(). */
static void drop(Session *session, const char *id, Vec2 pixel) {
    Vec2 tile = on_label(session, piece_find(id)->name);
    session->drop_count++;
    move(session, tile, "mousedown 1");
    move(session, vec2_add(tile, (Vec2){0, -24}), "");
    WAIT_UNTIL(toolbox_is_busy(session->editor->toolbox));
    move(session, vec2_add(pixel, (Vec2){1, 0}), "");
    move(session, pixel, "");
    move(session, pixel, "mouseup 1");
    WAIT_UNTIL(count_copies(session, id) > 0);
    WAIT_UNTIL(!gtk_grab_get_current());
}

static void choose_category(const Session *session, const char *name) {
    GtkWidget *bar = gtk_widget_get_parent(editor_widget(session->editor, "library_search"));
    click(session, middle_of(driver_find(bar, GTK_TYPE_COMBO_BOX, NULL)));
    WAIT_UNTIL(GTK_IS_MENU(gtk_grab_get_current()));
    settle(session);
    int row = 0;
    while (!g_str_equal(PIECE_CATEGORIES[row]->name, name))
        row++;
    /* After "Everything" and "My prefabs". */
    g_autoptr(GList) items = gtk_container_get_children(GTK_CONTAINER(gtk_grab_get_current()));
    Vec2 pixel = middle_of(g_list_nth_data(items, row + 2));
    move(session, vec2_add(pixel, (Vec2){1, 0}), "");
    click(session, pixel);
    WAIT_UNTIL(!gtk_grab_get_current());
}

static void draw_room(const Session *session) {
    press(session, "b");
    Vec2 from = on_plan(session, -128, 96), to = on_plan(session, 128, -96);
    desktop_drag(session->desktop, (int)from.x - DESKTOP_WIDTH / 2,
                 (int)from.y - DESKTOP_HEIGHT / 2, (int)to.x - DESKTOP_WIDTH / 2,
                 (int)to.y - DESKTOP_HEIGHT / 2);
    WAIT_UNTIL(map_count(driver_map(session->driver), TABLE_SECTORS) > 0);
    settle(session);
}

static void add_chairs(const Session *session) {
    click(session, on_label(session, "Chair"));
    for (int i = 0; i < 4; i++) {
        desktop_run(session->desktop, "xdotool %s shift", i < 3 ? "keydown" : "keyup");
        click(session, on_plan(session, i % 2 ? 72 : 48, i / 2 ? -16 : -64));
    }
}

static void assert_living_room(const Session *session) {
    const Map *map = driver_map(session->driver);
    g_autoptr(GPtrArray) problems = check_space(document_space(session->editor->document));
    g_assert_cmpstr(problems->len > 0 ? ((const Problem *)problems->pdata[0])->message : NULL, ==,
                    NULL);
    g_assert_cmpuint(count_copies(session, "chair"), ==, 4);
    const Sector *room = map_sector(map, map_marker(map, map_start(map))->sector);
    g_assert_cmpstr(surface_at_height(&room->shape.walls.items[0], 64)->texture, ==, "damask-red");
    g_assert_cmpuint(map_count(map, TABLE_LIGHTS), >=, 2);
    const char *text = NULL;
    MapCursor cursor = map_cursor(map, TABLE_OBJECTS);
    for (const Object *object; (object = map_cursor_next(&cursor));)
        text = object->sign ? object->sign->text : text;
    g_assert_cmpstr(text, ==, "Welcome");
}

static void test_a_living_room_takes_few_actions(const void *desktop) {
    Session session = begin((Desktop *)desktop, map_new_stocked());
    int before = desktop_count_actions(desktop);
    draw_room(&session);
    click(&session, on_label(&session, "Styles"));
    click(&session, on_label(&session, "Manor"));
    press(&session, "ctrl+b");
    drop(&session, "sofa", on_plan(&session, 16, 80));
    choose_category(&session, "Kitchen and dining");
    drop(&session, "table", on_plan(&session, 60, -40));
    add_chairs(&session);
    choose_category(&session, "Lamps");
    drop(&session, "floor-lamp", on_plan(&session, 68, 84));
    choose_category(&session, "Plants");
    drop(&session, "house-plant", on_plan(&session, 108, 76));
    press(&session, "e");
    click(&session, on_plan(&session, 126, 0));
    desktop_run(session.desktop, "xdotool type Welcome");
    press(&session, "Return");
    g_assert_cmpint(desktop_count_actions(desktop) - before + session.drop_count, ==, 23);
    assert_living_room(&session);
    driver_free(session.driver);
}

static void test_a_piece_is_dropped_in_3d(const void *desktop) {
    Session session = begin((Desktop *)desktop, fixture_two_rooms());
    press(&session, "alt+3 ctrl+b");
    drop(&session, "sofa", middle_of(editor_widget(session.editor, "view3d")));
    g_assert_false(toolbox_is_busy(session.editor->toolbox));
    press(&session, "alt+1"); /* the next window opens as this one was left */
    driver_free(session.driver);
}

static void test_a_search_finds_pieces_and_prefabs(const void *desktop) {
    g_autofree char *folder = prefabs_user_folder();
    g_autoptr(Map) prefab = piece_make(piece_find("stool"));
    g_assert_true(prefab_save(prefab, folder, "<b>Old couch</b>", NULL));
    g_autofree char *damaged = prefab_path(folder, "Torn couch");
    g_assert_true(g_file_set_contents(damaged, "{\"format\": ", -1, NULL));
    Session session = begin((Desktop *)desktop, fixture_two_rooms());
    press(&session, "ctrl+b C O U C H");
    g_assert_nonnull(find_label(&session, "Leather sofa"));
    g_assert_null(find_label(&session, "Armchair"));
    click(&session, on_label(&session, "Torn couch"));
    assert_toast_has(session.driver, "Torn couch.3dm");
    click(&session, on_label(&session, "<b>Old couch</b>"));
    click(&session, on_plan(&session, 128, 128));
    g_assert_cmpuint(map_count(driver_map(session.driver), TABLE_OBJECTS), ==,
                     map_count(prefab, TABLE_OBJECTS));
    g_assert_true(prefab_save(prefab, folder, "New couch", NULL));
    WAIT_UNTIL(find_label(&session, "New couch"));
    /* The easel comes first, but has this only among its other words. */
    press(&session, "ctrl+b ctrl+a p a i n t i n g Return");
    click(&session, on_plan(&session, 128, 4));
    g_assert_cmpuint(count_copies(&session, "abstract-painting"), ==, 1);
    driver_free(session.driver);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Desktop) desktop = desktop_new(1);
    g_test_add_data_func("/library/a-living-room-takes-few-actions", desktop,
                         test_a_living_room_takes_few_actions);
    g_test_add_data_func("/library/a-piece-is-dropped-in-3d", desktop,
                         test_a_piece_is_dropped_in_3d);
    g_test_add_data_func("/library/a-search-finds-pieces-and-prefabs", desktop,
                         test_a_search_finds_pieces_and_prefabs);
    return driver_run_tests_on(desktop);
}
