#include "editor/ui/actions.h"
#include "editor/ui/toast.h"

static void start(Editor *editor) {
    if (preview_state(editor->preview) == PREVIEW_RUNNING) {
        toast_show(editor, _("The preview is open already, and shows each edit as you make it."));
    } else {
        preview_start(editor->preview);
    }
}

static void stop(Editor *editor) {
    preview_stop(editor->preview);
}

static bool has_started(const Editor *editor) {
    return preview_state(editor->preview) != PREVIEW_STOPPED;
}

const Action preview_actions[] = {
    {"preview", start, .shortcuts = {"F5"}},
    {"stop-preview", stop, {"<Shift>F5"}, .is_enabled = has_started},
    {0},
};
