#include "editor/preview/remote_edit.h"

#include "editor/edit/reshape/surface_edits.h"

#include <glib/gi18n.h>

enum { COARSE_STEP = 8 };

typedef struct RemoteEdit {
    RemoteEditState *remote_edits;
    Document *document;
    const char *verb;
    bool shift;
    Vec2 by;
    SurfacePoint surface_point;
    const Portal *through;
    Vec3 right, up;
} RemoteEdit;

/* Returns the notice. */
typedef char *Handler(const RemoteEdit *edit, GError **error);

void remote_edit_state_clear(RemoteEditState *remote_edits) {
    g_clear_pointer(&remote_edits->copied, surface_free);
}

static char *select_item(const RemoteEdit *edit, Item item) {
    Document *document = edit->document;
    document_select(document, edit->shift ? selection_toggled(document_selection(document), item)
                                          : selection_new_of(item));
    if (edit->shift) {
        guint count = selection_count(document_selection(document));
        return g_strdup_printf(ngettext("%u selected", "%u selected", count), count);
    }
    g_autofree char *name = item_name(item, document_map(document));
    return g_strdup_printf(_("%s selected: %s"), item_kind_label(item.kind), name);
}

static char *handle_select(const RemoteEdit *edit, G_GNUC_UNUSED GError **error) {
    const SurfacePoint *surface_point = &edit->surface_point;
    const Record *record = surface_point->record;
    if (record->table != TABLE_SECTORS)
        return select_item(edit, item_of_record(record->table, record->id));
    return select_item(edit, surface_point->face.part == FACE_WALL
                                 ? (Item){ITEM_WALL, record->id, surface_point->face.index}
                                 : item_of_room(surface_point->sector));
}

static char *handle_select_portal(const RemoteEdit *edit, G_GNUC_UNUSED GError **error) {
    return edit->through ? select_item(edit, (Item){ITEM_PORTAL, edit->through->record.id, 0})
                         : g_strdup(_("There is no mirror, link or shaped opening there."));
}

static const char *texture_label(const Surface *surface) {
    return surface->texture ? surface->texture : _("no texture");
}

static char *handle_copy(const RemoteEdit *edit, G_GNUC_UNUSED GError **error) {
    remote_edit_state_clear(edit->remote_edits);
    edit->remote_edits->copied = surface_duplicate(surface_at_point(&edit->surface_point));
    return g_strdup_printf(_("Copied %s"), texture_label(edit->remote_edits->copied));
}

/* A run of one command on one face is one undo step. */
static char *merge_key_of(const RemoteEdit *edit) {
    const SurfacePoint *surface_point = &edit->surface_point;
    return g_strdup_printf("preview %s %d %d %d %s", edit->verb, surface_point->record->table,
                           surface_point->face.part, surface_point->face.index,
                           surface_point->record->id);
}

static char *handle_paste(const RemoteEdit *edit, GError **error) {
    const Surface *model = edit->remote_edits->copied;
    if (!model || (model->texture && !map_texture(document_map(edit->document), model->texture)))
        return g_strdup(_("Point at a texture and press Ctrl+C first."));
    g_autoptr(Draft) draft = document_draft(edit->document);
    edit_paste_surface(draft, &edit->surface_point, model, edit->shift);
    return document_commit(edit->document, draft, _("Paste Texture"), NULL, error)
               ? g_strdup_printf(_("Pasted %s"), texture_label(model))
               : NULL;
}

static char *handle_nudge(const RemoteEdit *edit, GError **error) {
    Vec3 way = vec3_add_scaled(vec3_scale(edit->right, edit->by.x), edit->up, edit->by.y);
    g_autofree char *key = merge_key_of(edit);
    g_autoptr(Draft) draft = document_draft(edit->document);
    edit_nudge_texture(draft, &edit->surface_point, way, edit->shift ? COARSE_STEP : 1);
    if (!document_commit(edit->document, draft, _("Nudge Texture"), key, error))
        return NULL;
    SurfacePoint now = edit->surface_point;
    now.record = map_get(document_map(edit->document), now.record->table, now.record->id);
    Vec2 offset = surface_at_point(&now)->offset;
    return g_strdup_printf(_("Offset %g across, %g down"), offset.x, offset.y);
}

static char *handle_raise(const RemoteEdit *edit, GError **error) {
    g_autofree char *key = merge_key_of(edit);
    g_autoptr(Draft) draft = document_draft(edit->document);
    RaiseResult raised;
    if (!edit_raise_face(draft, &edit->surface_point, edit->by.y * (edit->shift ? 1 : COARSE_STEP),
                         &raised, error) ||
        !document_commit(edit->document, draft, _("Change Height"), key, error))
        return NULL;
    if (edit->surface_point.record->table == TABLE_OBJECTS) {
        return g_strdup_printf(raised.part == FACE_CEILING ? _("Top at %g") : _("Underside at %g"),
                               raised.level);
    }
    return g_strdup_printf(raised.part == FACE_FLOOR ? _("Floor at %g") : _("Ceiling at %g"),
                           raised.level);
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

static bool read_target(RemoteEdit *edit, json_t *target) {
    const Map *map = document_map(edit->document);
    const char *table_text = read_text(target, "table");
    Table table = table_text ? table_from_name(table_text) : TABLE_COUNT;
    SurfacePoint *surface_point = &edit->surface_point;
    surface_point->record =
        table == TABLE_COUNT ? NULL : map_get(map, table, read_text(target, "id"));
    surface_point->sector = map_sector(map, read_text(target, "sector"));
    edit->through = map_portal(map, read_text(target, "through"));
    const char *face = read_text(target, "face");
    return surface_point->record && surface_point->sector && face &&
           face_name_parse(face, &surface_point->face) &&
           read_triple(target, "at", &surface_point->at) &&
           read_triple(target, "normal", &surface_point->normal) &&
           read_triple(target, "right", &edit->right) && read_triple(target, "up", &edit->up) &&
           surface_at_point(surface_point);
}

static Handler *find_handler(const char *verb) {
    static const struct {
        const char *verb;
        Handler *handle;
    } HANDLERS[] = {
        {"select", handle_select}, {"select-portal", handle_select_portal},
        {"copy", handle_copy},     {"paste", handle_paste},
        {"nudge", handle_nudge},   {"raise", handle_raise},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(HANDLERS); i++)
        if (g_str_equal(verb, HANDLERS[i].verb))
            return HANDLERS[i].handle;
    return NULL;
}

char *remote_edit_handle(RemoteEditState *remote_edits, Document *document, json_t *event) {
    RemoteEdit edit = {remote_edits, document,
                       .shift = json_is_true(json_object_get(event, "shift"))};
    if (json_unpack(event, "{s:s, s:[FF]}", "do", &edit.verb, "by", &edit.by.x, &edit.by.y))
        return NULL;
    document_take_back(document);
    if (g_str_equal(edit.verb, "undo") || g_str_equal(edit.verb, "redo"))
        return step_through_history(document, edit.shift || g_str_equal(edit.verb, "redo"));
    Handler *handle = find_handler(edit.verb);
    if (!handle || !read_target(&edit, json_object_get(event, "target")))
        return NULL;
    /* Held, since the edit replaces them in the map. */
    g_autoptr(Record) record = record_ref(edit.surface_point.record);
    g_autoptr(Sector) sector = record_ref(edit.surface_point.sector);
    if (!filter_can_pick(document_filter(document), document_map(document), record) &&
        handle != handle_copy)
        return g_strdup(_("That is hidden or locked on the plan."));
    g_autoptr(GError) error = NULL;
    char *notice = handle(&edit, &error);
    return error ? g_strdup(error->message) : notice;
}
