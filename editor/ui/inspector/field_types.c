/* The widgets of the plain kinds of field. */
#include "editor/ui/inspector/field.h"

static bool is_mixed(GtkWidget *widget) {
    return gtk_entry_get_placeholder_text(GTK_ENTRY(widget)) != NULL;
}

/* Takes a decimal comma or point in any locale. Anything else leaves the value as it was. */
static int on_number_input(GtkSpinButton *spin, double *number, FieldRow *row) {
    g_autofree char *text = g_strdelimit(g_strdup(gtk_entry_get_text(GTK_ENTRY(spin))), ",", '.');
    char *end = NULL;
    *number = g_ascii_strtod(g_strstrip(text), &end);
    double present = gtk_spin_button_get_value(spin);
    if (end == text || *end || !isfinite(*number) || fabs(*number - present) < 1e-3) {
        if (end != text && *number == present && is_mixed(row->widget)) {
            /* No change of value will be signalled, but the other items must take it. */
            field_row_enter(row, (FieldValue){.number = present});
        }
        *number = present;
    }
    return true;
}

static gboolean on_number_output(GtkSpinButton *spin) {
    g_autofree char *text =
        g_strdup_printf("%.10g", round(gtk_spin_button_get_value(spin) * 1000) / 1000 + 0.0);
    gtk_entry_set_text(GTK_ENTRY(spin), is_mixed(GTK_WIDGET(spin)) ? "" : text);
    return true;
}

static void on_number(GtkSpinButton *spin, FieldRow *row) {
    field_row_enter(row, (FieldValue){.number = gtk_spin_button_get_value(spin)});
}

static void return_to_plan(FieldRow *row) {
    gtk_widget_grab_focus(editor_widget(row->editor, "plan"));
}

static GtkWidget *create_number(FieldRow *row) {
    GtkWidget *spin =
        gtk_spin_button_new_with_range(row->field->least, row->field->most, row->field->step);
    g_object_set(spin, "numeric", false, "width-chars", 6, "max-width-chars", 6, NULL);
    g_signal_connect(spin, "input", G_CALLBACK(on_number_input), row);
    g_signal_connect(spin, "output", G_CALLBACK(on_number_output), NULL);
    g_signal_connect(spin, "value-changed", G_CALLBACK(on_number), row);
    g_signal_connect_swapped(spin, "activate", G_CALLBACK(return_to_plan), row);
    return spin;
}

static void show_number(FieldRow *row, const FieldValue *value) {
    gtk_entry_set_placeholder_text(GTK_ENTRY(row->widget), value ? NULL : _("Mixed"));
    if (value) {
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(row->widget), value->number);
    }
    on_number_output(GTK_SPIN_BUTTON(row->widget));
}

const FieldType number_field = {create_number, show_number, false};

static void on_switch(FieldRow *row) {
    field_row_enter(row, (FieldValue){.number = gtk_switch_get_active(GTK_SWITCH(row->widget))});
}

static GtkWidget *create_switch(FieldRow *row) {
    GtkWidget *widget = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, NULL);
    g_signal_connect_swapped(widget, "notify::active", G_CALLBACK(on_switch), row);
    return widget;
}

static void show_switch(FieldRow *row, const FieldValue *value) {
    gtk_switch_set_active(GTK_SWITCH(row->widget), value && value->number != 0);
}

const FieldType switch_field = {create_switch, show_switch, false};

static void on_text(GtkEntry *entry, FieldRow *row) {
    const char *text = gtk_entry_get_text(entry);
    field_row_enter(row, (FieldValue){.text = *text ? text : NULL});
}

static GtkWidget *create_text(FieldRow *row) {
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, NULL);
    g_signal_connect(entry, "changed", G_CALLBACK(on_text), row);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(return_to_plan), row);
    return entry;
}

static void show_text(FieldRow *row, const FieldValue *value) {
    gtk_entry_set_placeholder_text(GTK_ENTRY(row->widget), value ? NULL : _("Mixed"));
    gtk_entry_set_text(GTK_ENTRY(row->widget), value && value->text ? value->text : "");
}

const FieldType text_field = {create_text, show_text, false};

static void on_button(FieldRow *row) {
    field_row_enter(row, (FieldValue){.number = 1});
}

static GtkWidget *create_button(FieldRow *row) {
    GtkWidget *button = gtk_button_new_with_label(_(row->field->label));
    gtk_widget_set_focus_on_click(button, false);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_button), row);
    return button;
}

static void show_button(G_GNUC_UNUSED FieldRow *row, G_GNUC_UNUSED const FieldValue *value) {
}

const FieldType button_field = {create_button, show_button, true};
