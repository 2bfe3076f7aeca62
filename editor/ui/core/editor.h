/* One window, and what its parts share. A part is a function that wires up some of the window; it
 * is named in parts.def, and keeps itself up to date with editor_watch(). */
#pragma once

#include "editor/document/journal.h"
#include "editor/plan/viewport.h"
#include "editor/preview/preview.h"
#include "editor/tools/toolbox.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#define EDITOR_ID "org.enfilade.Editor"
#define EDITOR_RESOURCES "/org/enfilade/Editor"

/* What may have changed since the widgets were last brought up to date. */
typedef enum {
    DIRTY_MAP = 1 << 0,
    DIRTY_SELECTION = 1 << 1,
    DIRTY_PROBLEMS = 1 << 2,
    DIRTY_FILE = 1 << 3, /* the path, the history, or whether there is unsaved work */
    DIRTY_TOOL = 1 << 4, /* the tool or its mode */
    DIRTY_POINTER = 1 << 5,
    DIRTY_VIEW = 1 << 6, /* the viewport, the grid or the theme */
    DIRTY_PREVIEW = 1 << 7,
    DIRTY_CAMERA = 1 << 12, /* the 3D view's */
    DIRTY_ALL = 0xffff,
} DirtyFlags;

typedef struct Editor {
    Document *document;
    Journal *journal;
    Toolbox *toolbox;
    Preview *preview;
    PlanViewport viewport;
    const char *pointer_hint; /* in place of the tool's, as when the pointer is on the camera */
    bool shows_textures;      /* on the floors of the plan */
    bool flies_through_walls; /* in the 3D view */
    const struct EditorAction *last_command; /* for Repeat, or NULL */
    GtkWindow *window;
    GtkBuilder *builder; /* of window.ui */

    /* Private to editor.c. */
    GArray *watches;
    GPtrArray *allocations;
    DirtyFlags dirty;
    guint dirty_source;
} Editor;

typedef void EditorPart(Editor *editor);

/* For editor_open(), which fills in the journal, the preview and the window. Takes the document. */
Editor *editor_new(Document *document);
void editor_free(Editor *editor);

/* A widget of window.ui. */
void *editor_widget(const Editor *editor, const char *name);

/* Zeroed memory for a part's state. `clear`, which may be NULL, is called on it, and it is freed,
 * after the window's widgets are gone. */
void *editor_allocate(Editor *editor, gsize size, GDestroyNotify clear);

/* Calls `update` at the start, and before the next frame whenever any of those flags is set. */
void editor_watch(Editor *editor, DirtyFlags dirty, void (*update)(Editor *editor, void *data),
                  void *data);

/* Sets dirty flags. Events of the document and the preview set theirs already. */
void editor_invalidate(Editor *editor, DirtyFlags dirty);
