#include "editor/preview/remote_edit.h"

#include "editor/preview/play_tool.h"
#include "editor/tools/pick_3d.h"

#include <glib/gi18n.h>

void remote_edit_state_clear(RemoteEditState *remote_edits) {
    g_clear_pointer(&remote_edits->toolbox, toolbox_free);
}

static char *step_through_history(Document *document, bool is_redo) {
    const History *history = document_history(document);
    const HistoryStep *step = is_redo ? history_next_undone(history) : history_last_done(history);
    if (!step)
        return g_strdup(is_redo ? _("Nothing to redo") : _("Nothing to undo"));
    char *notice = g_strdup_printf(is_redo ? _("Redone: %s") : _("Undone: %s"), step->label);
    (is_redo ? document_redo : document_undo)(document);
    return notice;
}

static bool read_triple(json_t *target, const char *key, Vec3 *triple) {
    return json_unpack(target, "{s:[FFF]}", key, &triple->x, &triple->y, &triple->z) == 0;
}

static const char *read_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static bool read_hit(Pick *hit, const Space *space, json_t *target) {
    const Map *map = space_map(space);
    const char *table_text = read_text(target, "table");
    Table table = table_text ? table_from_name(table_text) : TABLE_COUNT;
    hit->record = table == TABLE_COUNT ? NULL : map_get(map, table, read_text(target, "id"));
    hit->cell = space_cell(space, read_text(target, "sector"));
    hit->through = map_portal(map, read_text(target, "through"));
    const char *face = read_text(target, "face");
    if (!hit->record || !hit->cell || !face || !face_name_parse(face, &hit->face) ||
        !read_triple(target, "at", &hit->at) || !read_triple(target, "normal", &hit->normal) ||
        !read_triple(target, "right", &hit->right) || !read_triple(target, "up", &hit->up))
        return false;
    SurfacePoint point = surface_point_of(hit);
    hit->surface = surface_at_point(&point);
    return hit->surface != NULL;
}

/* Returns false for a verb that is not the tool's. */
static bool send_to_tool(Toolbox *toolbox, Pointer pointer, const char *verb, Vec2 by,
                         GError **error) {
    pointer.control = g_str_equal(verb, "select-portal");
    toolbox_motion(toolbox, pointer, NULL);
    if (pointer.control || g_str_equal(verb, "select")) {
        toolbox_press(toolbox, pointer, error);
        toolbox_release(toolbox, pointer, NULL);
    } else if (g_str_equal(verb, "copy") || g_str_equal(verb, "paste")) {
        toolbox_key(toolbox, g_str_equal(verb, "copy") ? TOOL_KEY_COPY : TOOL_KEY_PASTE, error);
    } else if (g_str_equal(verb, "nudge")) {
        toolbox_nudge(toolbox, pointer, by, error);
    } else if (g_str_equal(verb, "raise")) {
        toolbox_wheel(toolbox, pointer, (int)CLAMP(by.y, G_MININT, G_MAXINT), error);
    } else {
        return false;
    }
    return true;
}

char *remote_edit_handle(RemoteEditState *remote_edits, Document *document, json_t *event) {
    Pointer pointer = {.shift = json_is_true(json_object_get(event, "shift"))};
    const char *verb = NULL;
    Vec2 by;
    if (json_unpack(event, "{s:s, s:[FF]}", "do", &verb, "by", &by.x, &by.y))
        return NULL;
    document_take_back(document);
    if (g_str_equal(verb, "undo") || g_str_equal(verb, "redo"))
        return step_through_history(document, pointer.shift || g_str_equal(verb, "redo"));
    if (!read_hit(&pointer.hit, document_space(document), json_object_get(event, "target")))
        return NULL;
    if (!remote_edits->toolbox)
        remote_edits->toolbox = toolbox_new_for_tool(document, &play_tool, NULL, NULL);
    /* Held, since the edit replaces them in the map. */
    G_GNUC_UNUSED g_autoptr(Record) record = record_ref(pointer.hit.record);
    G_GNUC_UNUSED g_autoptr(Sector) sector = record_ref(pointer.hit.cell->sector);
    g_autoptr(GError) error = NULL;
    bool is_sent = send_to_tool(remote_edits->toolbox, pointer, verb, by, &error);
    toolbox_leave(remote_edits->toolbox);
    return is_sent ? g_strdup(error ? error->message : toolbox_hint(remote_edits->toolbox)) : NULL;
}
