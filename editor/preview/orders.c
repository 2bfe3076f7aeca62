#include "editor/preview/orders.h"

#include "editor/edit/pointed.h"

#include <glib/gi18n.h>

enum { COARSE_STEP = 8 };

typedef struct Order {
    Orders *orders;
    Document *document;
    const char *verb;
    bool shift;
    Vec2 by;
    Pointed pointed;
    const Portal *through;
    Vec3 right, up;
} Order;

/* Returns the notice. */
typedef char *Handler(const Order *order, GError **error);

void orders_clear(Orders *orders) {
    g_clear_pointer(&orders->copied, surface_free);
}

static char *select_item(const Order *order, Item item) {
    Document *document = order->document;
    document_select(document, order->shift ? selection_toggled(document_selection(document), item)
                                           : selection_new_of(item));
    if (order->shift) {
        guint count = selection_count(document_selection(document));
        return g_strdup_printf(ngettext("%u selected", "%u selected", count), count);
    }
    return g_strdup_printf(_("%s selected: %s"), item_kind_label(item.kind), item.id);
}

static char *obey_select(const Order *order, G_GNUC_UNUSED GError **error) {
    const Pointed *pointed = &order->pointed;
    const Record *record = pointed->record;
    if (record->table != TABLE_SECTORS) {
        return select_item(order, item_of_record(record->table, record->id));
    }
    return select_item(order, pointed->face.part == FACE_WALL
                                  ? (Item){ITEM_WALL, record->id, pointed->face.index}
                                  : item_of_room(pointed->sector));
}

static char *obey_select_portal(const Order *order, G_GNUC_UNUSED GError **error) {
    return order->through ? select_item(order, (Item){ITEM_PORTAL, order->through->record.id, 0})
                          : g_strdup(_("There is no mirror, link or shaped opening there."));
}

static const char *texture_label(const Surface *surface) {
    return surface->texture ? surface->texture : _("no texture");
}

static char *obey_copy(const Order *order, G_GNUC_UNUSED GError **error) {
    orders_clear(order->orders);
    order->orders->copied = surface_duplicate(pointed_surface(&order->pointed));
    return g_strdup_printf(_("Copied %s"), texture_label(order->orders->copied));
}

/* A run of one order on one face is one undo step. */
static char *merge_key_of(const Order *order) {
    const Pointed *pointed = &order->pointed;
    return g_strdup_printf("preview %s %d %d %d %s", order->verb, pointed->record->table,
                           pointed->face.part, pointed->face.index, pointed->record->id);
}

static char *obey_paste(const Order *order, GError **error) {
    const Surface *model = order->orders->copied;
    if (!model || (model->texture && !map_texture(document_map(order->document), model->texture))) {
        return g_strdup(_("Point at a texture and press Ctrl+C first."));
    }
    g_autoptr(Draft) draft = document_draft(order->document);
    edit_paste_pointed(draft, &order->pointed, model, order->shift);
    return document_commit(order->document, draft, _("Paste Texture"), NULL, error)
               ? g_strdup_printf(_("Pasted %s"), texture_label(model))
               : NULL;
}

static char *obey_nudge(const Order *order, GError **error) {
    Vec3 way = vec3_add_scaled(vec3_scale(order->right, order->by.x), order->up, order->by.y);
    g_autofree char *key = merge_key_of(order);
    g_autoptr(Draft) draft = document_draft(order->document);
    edit_nudge_pointed(draft, &order->pointed, way, order->shift ? COARSE_STEP : 1);
    if (!document_commit(order->document, draft, _("Nudge Texture"), key, error)) {
        return NULL;
    }
    Pointed now = order->pointed;
    now.record = map_get(document_map(order->document), now.record->table, now.record->id);
    Vec2 offset = pointed_surface(&now)->offset;
    return g_strdup_printf(_("Offset %g across, %g down"), offset.x, offset.y);
}

static char *obey_raise(const Order *order, GError **error) {
    g_autofree char *key = merge_key_of(order);
    g_autoptr(Draft) draft = document_draft(order->document);
    Raised raised;
    if (!edit_raise_pointed(draft, &order->pointed, order->by.y * (order->shift ? 1 : COARSE_STEP),
                            &raised, error) ||
        !document_commit(order->document, draft, _("Change Height"), key, error)) {
        return NULL;
    }
    if (order->pointed.record->table == TABLE_OBJECTS) {
        return g_strdup_printf(raised.part == FACE_CEILING ? _("Top at %g") : _("Underside at %g"),
                               raised.level);
    }
    return g_strdup_printf(raised.part == FACE_FLOOR ? _("Floor at %g") : _("Ceiling at %g"),
                           raised.level);
}

static char *step_through_history(Document *document, bool is_redo) {
    const History *history = document_history(document);
    const HistoryStep *step = is_redo ? history_next_undone(history) : history_last_done(history);
    if (!step) {
        return g_strdup(is_redo ? _("Nothing to redo") : _("Nothing to undo"));
    }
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

static bool read_target(Order *order, json_t *target) {
    const Map *map = document_map(order->document);
    const char *table_text = read_text(target, "table");
    Table table = table_text ? table_from_name(table_text) : TABLE_COUNT;
    Pointed *pointed = &order->pointed;
    pointed->record = table == TABLE_COUNT ? NULL : map_get(map, table, read_text(target, "id"));
    pointed->sector = map_sector(map, read_text(target, "sector"));
    order->through = map_portal(map, read_text(target, "through"));
    const char *face = read_text(target, "face");
    return pointed->record && pointed->sector && face && face_name_parse(face, &pointed->face) &&
           read_triple(target, "at", &pointed->at) &&
           read_triple(target, "normal", &pointed->normal) &&
           read_triple(target, "right", &order->right) && read_triple(target, "up", &order->up) &&
           pointed_surface(pointed);
}

static Handler *find_handler(const char *verb) {
    static const struct {
        const char *verb;
        Handler *obey;
    } HANDLERS[] = {
        {"select", obey_select}, {"select-portal", obey_select_portal},
        {"copy", obey_copy},     {"paste", obey_paste},
        {"nudge", obey_nudge},   {"raise", obey_raise},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(HANDLERS); i++) {
        if (g_str_equal(verb, HANDLERS[i].verb)) {
            return HANDLERS[i].obey;
        }
    }
    return NULL;
}

char *orders_obey(Orders *orders, Document *document, json_t *event) {
    Order order = {orders, document, .shift = json_is_true(json_object_get(event, "shift"))};
    if (json_unpack(event, "{s:s, s:[FF]}", "do", &order.verb, "by", &order.by.x, &order.by.y)) {
        return NULL;
    }
    document_take_back(document);
    if (g_str_equal(order.verb, "undo") || g_str_equal(order.verb, "redo")) {
        return step_through_history(document, order.shift || g_str_equal(order.verb, "redo"));
    }
    Handler *obey = find_handler(order.verb);
    if (!obey || !read_target(&order, json_object_get(event, "target"))) {
        return NULL;
    }
    /* Held, since the edit replaces them in the map. */
    g_autoptr(Record) record = record_ref(order.pointed.record);
    g_autoptr(Sector) sector = record_ref(order.pointed.sector);
    if (!filter_can_pick(document_filter(document), document_map(document), record) &&
        obey != obey_copy) {
        return g_strdup(_("That is hidden or locked on the plan."));
    }
    g_autoptr(GError) error = NULL;
    char *notice = obey(&order, &error);
    return error ? g_strdup(error->message) : notice;
}
