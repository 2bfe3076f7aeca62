/* One point of an outline, a window or a path. */
#include "editor/edit/move.h"
#include "editor/inspect/keyed.h"

enum { FEWEST_CORNERS = 3, NEW_STOP_RISE = 64 };

static void add_points(const Subject *subject, GArray *choices, const char *list_path,
                       const char *noun) {
    g_autoptr(GArray) lists = subject_find_slots(subject, subject->record, list_path);
    int count = lists->len > 0 ? field_list(g_array_index(lists, Slot, 0).value).count : 0;
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_strdup_printf("%s.%d", list_path, i);
        g_autofree char *label = g_strdup_printf("%s %d", noun, i);
        choices_add(subject, choices, path, label);
    }
}

static void list_points(const Subject *subject, GArray *choices) {
    if (subject->item.kind == ITEM_CORNER) {
        choices_add(subject, choices, "outline.*", _("Corner"));
    }
    add_points(subject, choices, "motion.path", _("Stop"));
    add_points(subject, choices, "outline", _("Corner"));
    add_points(subject, choices, "window", _("Window point"));
}

static bool is_stop(const Subject *subject) {
    return g_str_has_prefix(subject->focus, "motion");
}

static bool is_flat(const Subject *subject) {
    return !is_stop(subject);
}

static int index_in_focus(const Subject *subject) {
    return subject->item.kind == ITEM_CORNER
               ? subject->item.index
               : (int)g_ascii_strtoll(strrchr(subject->focus, '.') + 1, NULL, 10);
}

/* A sector's corner moves as a drag would move it, with its neighbours. */
static void move_point(const Subject *subject, const Entry *entry) {
    g_autoptr(Record) copy = record_copy(subject->record, NULL);
    g_autoptr(GArray) slots = subject_find_own_slots(subject, copy);
    Slot slot = g_array_index(slots, Slot, 0);
    Vec2 old = *(const Vec2 *)slot.value;
    slot_write(subject, slot, entry->value);
    if (copy->table == TABLE_SECTORS) {
        g_autoptr(Selection) corner =
            selection_new_of((Item){ITEM_CORNER, subject->item.id, index_in_focus(subject)});
        edit_move(entry->draft, corner, vec2_subtract(*(const Vec2 *)slot.value, old), false);
    } else {
        draft_put(entry->draft, copy);
    }
}

static Slot find_list(const Subject *subject, const void *record, const char *path) {
    g_autoptr(GArray) lists = subject_find_slots(subject, record, path);
    return g_array_index(lists, Slot, 0);
}

static char *list_in_focus(const Subject *subject) {
    return g_strndup(subject->focus, strrchr(subject->focus, '.') - subject->focus);
}

static void add_point(const Subject *subject, void *record, G_GNUC_UNUSED Value value) {
    g_autofree char *path = list_in_focus(subject);
    Slot list = find_list(subject, record, path);
    int index = index_in_focus(subject);
    if (is_stop(subject)) {
        Vec3 stop = vec3_add_scaled(((Path *)list.value)->items[index], VEC3_UP, NEW_STOP_RISE);
        slot_insert_item(list, index + 1, &stop);
    } else {
        const Outline *points = list.value;
        Vec2 middle = vec2_between(points->items[index], outline_point(points, index + 1), 0.5);
        slot_insert_item(list, index + 1, &middle);
    }
    if (g_str_equal(path, "outline")) {
        Surface wall = surface_copy(&record_shape(record)->walls.items[index]);
        slot_insert_item(find_list(subject, record, "walls"), index + 1, &wall);
    }
    g_autofree char *focus = g_strdup_printf("%s.%d", path, index + 1);
    subject_focus_after(subject, focus);
}

static bool can_spare_point(const Subject *subject) {
    g_autofree char *path = list_in_focus(subject);
    g_autoptr(GArray) lists = subject_find_slots(subject, subject->record, path);
    return lists->len > 0 &&
           (is_stop(subject) ||
            field_list(g_array_index(lists, Slot, 0).value).count > FEWEST_CORNERS);
}

static void remove_point(const Subject *subject, void *record, G_GNUC_UNUSED Value value) {
    g_autofree char *path = list_in_focus(subject);
    slot_remove_item(find_list(subject, record, path), index_in_focus(subject));
    if (g_str_equal(path, "outline")) {
        slot_remove_item(find_list(subject, record, "walls"), index_in_focus(subject));
    }
}

#define LOOSE (KIND(ITEM_OBJECT) | KIND(ITEM_PORTAL))

static const Setting SETTINGS[] = {
    {N_("Point"), N_("The corner, window point or stop that these settings are for"),
     CONTROL_CHOICE, .list = list_points, .sets_focus = true},
    {N_("At"), N_("On the plan; for a window, right of the anchor and above it"), CONTROL_NUMBER,
     "", 8, PARTS_XY, .applies = is_flat, .edit = move_point},
    {N_("Moved by"), N_("How far the stop is from where the object rests"), CONTROL_NUMBER, "", 8,
     PARTS_XYZ, .applies = is_stop},
    {N_("Add Point"), N_("After this one"), CONTROL_BUTTON, "", .kinds = LOOSE, .alter = add_point},
    {N_("Remove Point"), N_("Its neighbours are joined"), CONTROL_BUTTON, "", .kinds = LOOSE,
     .applies = can_spare_point, .alter = remove_point},
    {0},
};

const Section point_section = {N_("Points"), SETTINGS,
                               LOOSE | KIND(ITEM_SECTOR) | KIND(ITEM_CORNER), true, FOCUS_POINT};
