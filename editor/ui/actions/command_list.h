/* Every command and tool, with its label and its key. It is read from the tools, the menus and the
 * actions, so the search, the context menu and the shortcuts window need no tables of their own. */
#pragma once

#include "editor/ui/core/action.h"

typedef struct EditorCommand {
    char *label;               /* translated, with no mnemonic */
    char *menu;                /* the title of the menu that it is in, or "Tools" or "Other" */
    char *submenu;             /* the title of the submenu likewise, or NULL */
    char *action;              /* in full: "win.tool::draw" */
    char *shortcut;            /* as GTK writes it, or NULL */
    const EditorAction *entry; /* NULL for one that is not in actions.def */
    const Tool *tool;          /* for a tool, or one of its modes */
    int mode;                  /* or -1 */
} EditorCommand;

/* A new array of EditorCommands: the tools, and then the menus in their order. */
GArray *command_list_new(const Editor *editor);

bool command_is_enabled(const Editor *editor, const EditorCommand *command);
void command_activate(Editor *editor, const EditorCommand *command);
