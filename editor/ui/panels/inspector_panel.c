/* Says what is selected, and lays out the sections' fields. */
#include "editor/ui/inspector/field.h"
#include "editor/ui/panels.h"
#include "formats/map/limits.h"

#define ENTRY(name) extern const InspectorSection name;
#include "editor/ui/inspector/sections.def"
#undef ENTRY

static const InspectorSection *const SECTIONS[] = {
#define ENTRY(name) &(name),
#include "editor/ui/inspector/sections.def"
#undef ENTRY
};

typedef struct Inspector {
    struct {
        GtkWidget *title;
        FieldRow *rows;
        int row_count;
    } sections[G_N_ELEMENTS(SECTIONS)];
} Inspector;

static const char *heading_of(Item item, const Map *map) {
    static const char *const PORTALS[] = {
        [PORTAL_NORMAL] = N_("Normal Portal"),
        [PORTAL_NON_EUCLIDEAN] = N_("Non-Euclidean Portal"),
        [PORTAL_MIRROR] = N_("Mirror"),
        [PORTAL_TELEPORTER] = N_("Teleporter"),
    };
    if (item.kind == ITEM_PORTAL && item_exists(item, map)) {
        return _(PORTALS[map_portal(map, item.id)->kind]);
    }
    bool is_start = item.kind == ITEM_MARKER && g_strcmp0(item.id, map_start(map)) == 0;
    return is_start ? _("Start") : item_kind_label(item.kind);
}

static char *summarise(const Selection *items, const Map *map) {
    double area = 0;
    guint count = 0;
    for (guint i = 0; i < selection_count(items); i++) {
        Item item = selection_item(items, i);
        if (item.kind == ITEM_SECTOR) {
            area += fabs(outline_area(&map_sector(map, item.id)->shape.outline));
            count++;
        }
    }
    Item first = selection_item(items, 0);
    if (first.kind == ITEM_MAP) {
        count = map_count(map, TABLE_SECTORS);
        return g_strdup_printf(
            ngettext("%u sector · nothing selected", "%u sectors · nothing selected", count),
            count);
    }
    if (count > 0) {
        return g_strdup_printf(ngettext("%u sector · %.1f m²", "%u sectors · %.1f m²", count),
                               count, area / (UNITS_PER_METRE * UNITS_PER_METRE));
    }
    Box2 bounds = item_bounds(first, map);
    if (selection_count(items) == 1 && first.kind == ITEM_WALL) {
        return g_strdup_printf(_("%.0f units long"), vec2_distance(bounds.low, bounds.high));
    }
    if (selection_count(items) == 1 && first.kind == ITEM_CORNER) {
        return g_strdup_printf(_("At %ld, %ld"), lround(bounds.low.x), lround(bounds.low.y));
    }
    return g_strdup(selection_count(items) == 1 ? first.id : "");
}

static void update(Editor *editor, void *data) {
    Inspector *inspector = data;
    const Map *map = document_map(editor->document);
    const Selection *selection = document_selection(editor->document);
    g_autoptr(Selection) items = inspector_items(editor->document);
    guint count = selection_count(selection);
    g_autofree char *heading =
        count > 1 ? g_strdup_printf(ngettext("%u Item", "%u Items", count), count)
                  : g_strdup(heading_of(count ? selection_item(selection, 0) : ITEM_NONE, map));
    g_autofree char *summary = summarise(items, map);
    gtk_label_set_text(editor_widget(editor, "inspector_heading"), heading);
    gtk_label_set_text(editor_widget(editor, "inspector_summary"), summary);
    gtk_widget_set_visible(editor_widget(editor, "inspector_delete"), count > 0);
    for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++) {
        bool applies = false;
        for (int j = 0; j < inspector->sections[i].row_count; j++) {
            applies |= field_row_update(&inspector->sections[i].rows[j], items);
        }
        gtk_widget_set_visible(inspector->sections[i].title, applies && SECTIONS[i]->title);
    }
}

static void add_row(GtkGrid *grid, int top, FieldRow *row) {
    const Field *field = row->field;
    row->label = panel_label_new(_(field->label), NULL);
    row->widget = field->type->create(row);
    gtk_widget_set_tooltip_text(row->widget, _(field->tooltip));
    gtk_widget_set_hexpand(row->widget, true);
    gtk_label_set_mnemonic_widget(GTK_LABEL(row->label), row->widget);
    gtk_grid_attach(grid, row->label, 0, top, 1, 1);
    bool is_wide = field->type->labels_itself;
    gtk_grid_attach(grid, row->widget, !is_wide, top, 1 + is_wide, 1);
}

static GtkWidget *create(Editor *editor) {
    gtk_builder_add_from_resource(editor->builder, EDITOR_RESOURCES "/inspector.ui", NULL);
    Inspector *inspector = editor_allocate(editor, sizeof *inspector, NULL);
    GtkGrid *grid = editor_widget(editor, "inspector_fields");
    int top = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++) {
        const InspectorSection *section = SECTIONS[i];
        int count = 0;
        while (section->fields[count].label) {
            count++;
        }
        GtkWidget *title = panel_label_new(section->title ? _(section->title) : NULL, "section");
        gtk_grid_attach(grid, title, 0, top++, 2, 1);
        FieldRow *rows = editor_allocate(editor, count * sizeof *rows, NULL);
        for (int j = 0; j < count; j++) {
            rows[j] = (FieldRow){.editor = editor, .field = &section->fields[j]};
            add_row(grid, top++, &rows[j]);
        }
        inspector->sections[i].title = title;
        inspector->sections[i].rows = rows;
        inspector->sections[i].row_count = count;
    }
    editor_watch(editor, NEWS_MAP | NEWS_SELECTION, update, inspector);
    return editor_widget(editor, "inspector");
}

const Panel inspector_panel = {N_("Inspector"), "upper_dock", create};
