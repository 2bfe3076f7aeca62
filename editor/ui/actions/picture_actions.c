/* The picture that is traced: choosing it, and keeping it with its map from one run to the next. */
#include "editor/document/tracing_file.h"
#include "editor/tools/trace_tool.h"
#include "editor/ui/core/action.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/files/files.h"
#include "formats/convert/image_file.h"

enum { MOST_SIDE = 4096 };

static Tracing *tracing_of(const Editor *editor) {
    return document_tracing(editor->document);
}

static bool load_picture(Editor *editor, const char *path) {
    g_autoptr(GError) error = NULL;
    Image *image = image_file_load(path, (ImageFit){.largest_side = MOST_SIDE}, NULL, &error);
    toast_show_error(editor, error);
    if (image) {
        Box2 view = viewport_bounds(&editor->viewport);
        tracing_set_picture(
            tracing_of(editor), path, image,
            box2_grow(view, -fmin(view.high.x - view.low.x, view.high.y - view.low.y) / 16));
    }
    return image != NULL;
}

static void remember(Editor *editor) {
    g_autofree char *folder = tracing_user_folder();
    const char *map_path = document_path(editor->document);
    g_autoptr(GError) error = NULL;
    if (map_path && !tracing_remember(tracing_of(editor), folder, map_path, &error))
        toast_show_error(editor, error);
}

static void adjust(Editor *editor) {
    tracing_of(editor)->is_shown = true;
    toolbox_take_up(editor->toolbox, &trace_tool);
    gtk_widget_grab_focus(editor_widget(editor, "plan"));
    editor_invalidate(editor, DIRTY_TOOL | DIRTY_VIEW);
}

static void choose(Editor *editor) {
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Images"));
    gtk_file_filter_add_mime_type(filter, "image/*");
    g_autoptr(GtkFileChooserNative) dialog = files_chooser_new(
        editor, _("Picture to Trace"), GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"), filter);
    if (gtk_native_dialog_run(GTK_NATIVE_DIALOG(dialog)) == GTK_RESPONSE_ACCEPT) {
        g_autofree char *path = gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(dialog));
        if (load_picture(editor, path))
            adjust(editor);
    }
}

static bool has_picture(const Editor *editor) {
    return tracing_of(editor)->image != NULL;
}

static bool is_shown(const Editor *editor) {
    return has_picture(editor) && tracing_of(editor)->is_shown;
}

static void toggle(Editor *editor) {
    tracing_of(editor)->is_shown = !is_shown(editor);
}

static void remove_picture(Editor *editor) {
    if (editor->toolbox->tool == &trace_tool) {
        toolbox_choose(editor->toolbox, "select");
        editor_invalidate(editor, DIRTY_TOOL);
    }
    tracing_set_picture(tracing_of(editor), NULL, NULL, BOX2_EMPTY);
    remember(editor);
}

const EditorAction picture_actions[] = {
    {"choose-picture", choose, .shortcuts = {"<Control><Shift>p"}},
    {"adjust-picture", adjust, .is_enabled = has_picture},
    {"show-picture", toggle, {"<Shift>p"}, has_picture, .is_checked = is_shown},
    {"remove-picture", remove_picture, .is_enabled = has_picture},
    {0},
};

typedef struct PictureMemory {
    Editor *editor;
    Tracing noted;  /* as it was last seen; it owns its path, and its image is not followed */
    char *map_path; /* of the map that `noted` belongs to */
    guint timer;    /* runs while `noted` has yet to be written */
} PictureMemory;

static void note(PictureMemory *memory) {
    g_free(memory->noted.path);
    memory->noted = *tracing_of(memory->editor);
    memory->noted.path = g_strdup(memory->noted.path);
    record_set_text(&memory->map_path, document_path(memory->editor->document));
}

/* Writes what is waiting for the timer. The window may have another map by now, or be closing. */
static bool flush(PictureMemory *memory, GError **error) {
    if (!memory->timer)
        return true;
    g_clear_handle_id(&memory->timer, g_source_remove);
    g_autofree char *folder = tracing_user_folder();
    return !memory->noted.image || !memory->map_path ||
           tracing_remember(&memory->noted, folder, memory->map_path, error);
}

static void flush_or_tell(gpointer data) {
    PictureMemory *memory = data;
    g_autoptr(GError) error = NULL;
    if (!flush(memory, &error))
        toast_show_error(memory->editor, error);
}

static void recall(PictureMemory *memory) {
    Editor *editor = memory->editor;
    g_autofree char *folder = tracing_user_folder();
    const char *map_path = document_path(editor->document);
    Tracing placement = {0};
    g_autofree char *path = map_path ? tracing_recall(&placement, folder, map_path) : NULL;
    Tracing *tracing = tracing_of(editor);
    if (path && load_picture(editor, path)) {
        *tracing =
            (Tracing){tracing->path,   tracing->image,    tracing->revision, placement.corner,
                      placement.width, placement.opacity, placement.is_shown};
    }
    note(memory);
}

static void notice_changes(Editor *editor, void *data) {
    enum { PAUSE_MS = 400 };
    PictureMemory *memory = data;
    const Tracing *now = tracing_of(editor);
    const Tracing *was = &memory->noted;
    if (now->revision != was->revision || !vec2_equal(now->corner, was->corner) ||
        now->width != was->width || now->opacity != was->opacity ||
        now->is_shown != was->is_shown) {
        note(memory);
        g_clear_handle_id(&memory->timer, g_source_remove);
        memory->timer = g_timeout_add_once(PAUSE_MS, flush_or_tell, memory);
    }
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    PictureMemory *memory = data;
    if (event == DOCUMENT_REPLACED) {
        flush_or_tell(memory);
        recall(memory);
    } else if (event == DOCUMENT_SAVED && has_picture(memory->editor)) {
        remember(memory->editor);
    }
}

static void clear(gpointer data) {
    PictureMemory *memory = data;
    flush(memory, NULL);
    g_free(memory->noted.path);
    g_free(memory->map_path);
}

void picture_set_up(Editor *editor) {
    PictureMemory *memory = editor_allocate(editor, sizeof *memory, clear);
    memory->editor = editor;
    recall(memory);
    document_listen(editor->document, on_document, memory);
    editor_watch(editor, DIRTY_POINTER | DIRTY_VIEW, notice_changes, memory);
}
