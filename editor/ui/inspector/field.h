/* The inspector is a list of sections, each a table of fields. To add a section, define it in a
 * file of its own here, and name it in sections.def. A field shows when any selected item has it,
 * and an edit goes to all that do. Rooms come as their sectors, and no selection as ITEM_NONE. */
#pragma once

#include "editor/ui/editor.h"

typedef struct FieldValue {
    double number;    /* for a number, and 0 or 1 for a switch or a button */
    const char *text; /* for text, or a texture's id; borrowed, and may be NULL */
} FieldValue;

typedef struct Field Field;

/* A field in one window. */
typedef struct FieldRow {
    Editor *editor;
    const Field *field;
    GtkWidget *label, *widget;
    bool is_showing; /* the widget's signals come from `show`, not from the user */
} FieldRow;

typedef struct FieldType {
    /* The widget hands what the user enters to field_row_enter(). */
    GtkWidget *(*create)(FieldRow *row);
    /* `value` is NULL when the items differ. */
    void (*show)(FieldRow *row, const FieldValue *value);
    bool labels_itself;
} FieldType;

extern const FieldType number_field, switch_field, text_field, texture_field, button_field;

struct Field {
    const char *label, *tooltip; /* marked with N_() */
    const FieldType *type;
    /* Returns false if the item has no such field. `record` is the item's, or NULL for the map. */
    bool (*get)(const Field *field, const Map *map, Item item, const void *record,
                FieldValue *value);
    /* One of these two: alters a private copy of an item's record, or makes any edit. */
    void (*alter)(const Field *field, Item item, void *record, FieldValue value);
    void (*edit)(const Field *field, Draft *draft, const Selection *items, FieldValue value,
                 GError **error);
    int variant; /* for fields that share their functions */
    double least, most, step;
};

typedef struct InspectorSection {
    const char *title;   /* marked with N_(); may be NULL */
    const Field *fields; /* ended by one with no label */
} InspectorSection;

/* Shows the items' value, and returns whether any of them has the field. */
bool field_row_update(FieldRow *row, const Selection *items);

/* Makes the edit. Edits of one field in a row are one undo step. */
void field_row_enter(FieldRow *row, FieldValue value);

/* What the inspector is on. */
Selection *inspector_items(const Document *document);
