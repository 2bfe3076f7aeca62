#include "editor/ui/inspector/field.h"

#include "editor/ui/toast.h"

Selection *inspector_items(const Document *document) {
    Selection *items = selection_expanded(document_selection(document), document_map(document));
    if (selection_count(items) == 0) {
        selection_add(items, ITEM_NONE);
    }
    return items;
}

static bool get_value(const FieldRow *row, Item item, FieldValue *value) {
    const Map *map = document_map(row->editor->document);
    *value = (FieldValue){0};
    return row->field->get(row->field, map, item, item_record(item, map), value);
}

bool field_row_update(FieldRow *row, const Selection *items) {
    FieldValue first = {0};
    bool applies = false;
    bool differs = false;
    for (guint i = 0; i < selection_count(items) && !differs; i++) {
        FieldValue value;
        if (get_value(row, selection_item(items, i), &value)) {
            differs =
                applies && (value.number != first.number || g_strcmp0(value.text, first.text) != 0);
            first = value;
            applies = true;
        }
    }
    gtk_widget_set_visible(row->widget, applies);
    gtk_widget_set_visible(row->label, applies && !row->field->type->labels_itself);
    if (applies) {
        row->is_showing = true;
        row->field->type->show(row, differs ? NULL : &first);
        row->is_showing = false;
    }
    return applies;
}

static void alter_each(const Field *field, Draft *draft, const Selection *items, FieldValue value) {
    for (guint i = 0; i < selection_count(items); i++) {
        Item item = selection_item(items, i);
        g_autoptr(Record) copy = record_copy(item_record(item, draft_map(draft)), NULL);
        field->alter(field, item, copy, value);
        draft_put(draft, copy);
    }
}

void field_row_enter(FieldRow *row, FieldValue value) {
    if (row->is_showing) {
        return;
    }
    const Field *field = row->field;
    g_autoptr(Draft) draft = editor_draft(row->editor);
    g_autoptr(Selection) all = inspector_items(row->editor->document);
    g_autoptr(Selection) items = selection_new();
    for (guint i = 0; i < selection_count(all); i++) {
        FieldValue unused;
        if (get_value(row, selection_item(all, i), &unused)) {
            selection_add(items, selection_item(all, i));
        }
    }
    g_autoptr(GError) error = NULL;
    if (field->alter) {
        alter_each(field, draft, items, value);
    } else if (selection_count(items) > 0) {
        field->edit(field, draft, items, value, &error);
    }
    toast_show_error(row->editor, error);
    if (!error) {
        g_autofree char *merge_key = g_strdup_printf("%p", (const void *)field);
        editor_commit(row->editor, draft, _(field->label), merge_key);
    }
    /* A refused value must not stay in the widget. */
    editor_announce(row->editor, NEWS_SELECTION);
}
