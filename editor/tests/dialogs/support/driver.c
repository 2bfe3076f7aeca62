#include "editor/tests/dialogs/support/driver.h"

#include "editor/tests/desktop/desktop.h"
#include "editor/ui/files/files.h"
#include "editor/ui/window/window.h"
#include "formats/3dm/write.h"
#include "formats/texture/png_file.h"

enum { POLL_MS = 5, TIMEOUT_SECONDS = 60 };

typedef struct Script {
    Scratch *scratch;
    const DialogStep *step;
    bool has_chosen, has_acted; /* in this step */
    gint64 deadline;
} Script;

int driver_run_tests(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    return driver_run_tests_on(desktop);
}

int driver_run_tests_on(Desktop *desktop) {
    desktop_enter(desktop);
    gtk_init(NULL, NULL);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", false, NULL);
    g_autoptr(GtkApplication) application =
        gtk_application_new(EDITOR_ID, G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    return g_test_run();
}

/* The window brings its actions up to date at high priority. */
static void update_window(void) {
    g_main_context_iteration(NULL, false);
}

static void open_window(DialogDriver *driver) {
    const char *path = scratch_path(driver->scratch, "map.3dm");
    g_auto(MapFile) file = {0};
    g_assert_true(files_load_or_start(&file, path, NULL));
    driver->editor = editor_open(GTK_APPLICATION(g_application_get_default()),
                                 document_new(g_steal_pointer(&file.map), path));
    journal_set_base(driver->editor->journal, file.text);
    while (gtk_widget_get_allocated_width(editor_widget(driver->editor, "plan")) <= 1)
        g_main_context_iteration(NULL, true);
}

DialogDriver *driver_new(Map *map) {
    DialogDriver *driver = g_new0(DialogDriver, 1);
    driver->scratch = scratch_new();
    g_assert_true(map_save(map, scratch_path(driver->scratch, "map.3dm"), NULL));
    map_free(map);
    open_window(driver);
    return driver;
}

void driver_reopen(DialogDriver *driver) {
    update_window();
    gtk_widget_destroy(GTK_WIDGET(driver->editor->window));
    open_window(driver);
}

void driver_free(DialogDriver *driver) {
    /* So that the next window is offered no unsaved work to recover. */
    document_replace(driver->editor->document, map_new(), NULL);
    gtk_widget_destroy(GTK_WIDGET(driver->editor->window));
    scratch_free(driver->scratch);
    g_free(driver);
}

static void collect_visible(GtkWidget *widget, gpointer widgets) {
    if (gtk_widget_get_visible(widget)) {
        g_ptr_array_add(widgets, widget);
        if (GTK_IS_CONTAINER(widget))
            gtk_container_forall(GTK_CONTAINER(widget), collect_visible, widgets);
    }
}

static GtkWidget *find_widget(GtkWidget *root, GType type, const char *text,
                              bool (*matches)(GtkWidget *widget, const char *text)) {
    g_autoptr(GPtrArray) widgets = g_ptr_array_new();
    collect_visible(root, widgets);
    for (guint i = 0; i < widgets->len; i++)
        if (G_TYPE_CHECK_INSTANCE_TYPE(widgets->pdata[i], type) &&
            (!text || matches(widgets->pdata[i], text)))
            return widgets->pdata[i];
    return NULL;
}

static bool has_name(GtkWidget *widget, const char *name) {
    return g_strcmp0(gtk_buildable_get_name(GTK_BUILDABLE(widget)), name) == 0;
}

static bool label_says(GtkWidget *label, const char *text) {
    return strstr(gtk_label_get_text(GTK_LABEL(label)), text) != NULL;
}

static bool is_enabled_button(GtkWidget *button, const char *label) {
    return g_strcmp0(gtk_button_get_label(GTK_BUTTON(button)), label) == 0 &&
           gtk_widget_is_sensitive(button);
}

void *driver_find(GtkWidget *root, GType type, const char *name) {
    GtkWidget *widget = find_widget(root, type, name, has_name);
    g_assert_nonnull(widget);
    return widget;
}

static bool is_shown_label(GtkWidget *label, const char *text) {
    return gtk_widget_get_mapped(label) && g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text);
}

GtkWidget *driver_find_label(GtkWidget *root, const char *text) {
    return find_widget(root, GTK_TYPE_LABEL, text, is_shown_label);
}

/* The dialog on top, if it has that title or heading. */
static GtkWidget *find_dialog(const char *title) {
    GtkWidget *top = gtk_grab_get_current();
    if (!GTK_IS_DIALOG(top))
        return NULL;
    g_autofree char *heading = NULL;
    if (GTK_IS_MESSAGE_DIALOG(top))
        g_object_get(top, "text", &heading, NULL);
    bool matches = g_strcmp0(gtk_window_get_title(GTK_WINDOW(top)), title) == 0 ||
                   (heading && g_str_has_prefix(heading, title));
    return matches ? top : NULL;
}

static bool has_chosen(Script *script, GtkFileChooser *chooser, const char *name) {
    g_autofree char *chosen = gtk_file_chooser_get_filename(chooser);
    return g_strcmp0(chosen, scratch_path(script->scratch, name)) == 0;
}

/* A chooser reads its folder in the background. Returns whether it has come to the file. */
static bool choose_file(Script *script, GtkFileChooser *chooser) {
    const char *path = scratch_path(script->scratch, script->step->file);
    if (!script->has_chosen && gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
        gtk_file_chooser_set_current_name(chooser, script->step->file);
    else if (!script->has_chosen)
        gtk_file_chooser_set_filename(chooser, path);
    script->has_chosen = true;
    return has_chosen(script, chooser, script->step->file);
}

static void print_labels(GtkWidget *dialog) {
    g_autoptr(GPtrArray) widgets = g_ptr_array_new();
    if (dialog)
        collect_visible(dialog, widgets);
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_LABEL(widgets->pdata[i]))
            g_printerr("on screen: %s\n", gtk_label_get_text(widgets->pdata[i]));
}

static gboolean take_step(gpointer data) {
    Script *script = data;
    const DialogStep *step = script->step;
    if (g_get_monotonic_time() > script->deadline) {
        print_labels(gtk_grab_get_current());
        g_error("still waiting for %s", step->dialog ? step->dialog : "the action to end");
    }
    GtkWidget *dialog = step->dialog ? find_dialog(step->dialog) : NULL;
    if (!dialog ||
        (step->says && !script->has_acted &&
         !find_widget(dialog, GTK_TYPE_LABEL, step->says, label_says)) ||
        (step->offers && !has_chosen(script, GTK_FILE_CHOOSER(dialog), step->offers)) ||
        (step->file && !choose_file(script, GTK_FILE_CHOOSER(dialog))))
        return G_SOURCE_CONTINUE;
    if (step->act && !script->has_acted) {
        script->has_acted = true;
        step->act(dialog);
    }
    GtkWidget *button =
        step->button ? find_widget(dialog, GTK_TYPE_BUTTON, step->button, is_enabled_button) : NULL;
    if (button || !step->button)
        *script = (Script){script->scratch, step + 1, .deadline = script->deadline};
    if (button)
        gtk_button_clicked(GTK_BUTTON(button));
    return G_SOURCE_CONTINUE;
}

void driver_activate(DialogDriver *driver, const char *action, const DialogStep *steps) {
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
    GActionGroup *actions = G_ACTION_GROUP(driver->editor->window);
    update_window();
    g_assert_true(g_action_group_get_action_enabled(actions, name));
    Script script = {driver->scratch, steps,
                     .deadline = g_get_monotonic_time() + TIMEOUT_SECONDS * G_TIME_SPAN_SECOND};
    g_autoptr(GSource) polling = g_timeout_source_new(POLL_MS);
    g_source_set_callback(polling, take_step, &script, NULL);
    /* A click may run another dialog before it returns. */
    g_source_set_can_recurse(polling, true);
    /* A user too acts only on what the window has had time to lay out. */
    g_source_set_priority(polling, G_PRIORITY_DEFAULT_IDLE);
    g_source_attach(polling, NULL);
    g_action_group_activate_action(actions, name, target);
    g_source_destroy(polling);
    g_assert_cmpstr(script.step->dialog, ==, NULL);
}

const Map *driver_map(const DialogDriver *driver) {
    return document_map(driver->editor->document);
}

const char *driver_toast(const DialogDriver *driver) {
    return gtk_label_get_text(editor_widget(driver->editor, "toast_label"));
}

GBytes *driver_read(DialogDriver *driver, const char *name) {
    g_autoptr(GFile) file = g_file_new_for_path(scratch_path(driver->scratch, name));
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

void driver_write_picture(DialogDriver *driver, const char *name, int width, int height) {
    g_autofree uint32_t *pixels = g_new(uint32_t, (gsize)width * height);
    for (int i = 0; i < width * height; i++)
        pixels[i] = colour_from_channels(i % width * 255 / width, i / width * 255 / height, 90);
    g_autoptr(GBytes) png = png_file_encode_rgb(pixels, width, height, width);
    g_assert_true(g_file_set_contents(scratch_path(driver->scratch, name),
                                      g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
                                      NULL));
}
