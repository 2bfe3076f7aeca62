/* Every command has a name in one table, which menus, buttons, keys and D-Bus all go through. To
 * add a group, define an EditorAction array in a file under actions/, and name it in actions.def.
 */
#pragma once

#include "editor/ui/core/editor.h"

/* A group is an array that ends with an EditorAction of no name. */
typedef struct EditorAction {
    const char *name; /* "save" is the window's "win.save" */
    void (*activate)(Editor *editor);
    const char *shortcuts[4];                 /* as GTK writes them; ended by NULL */
    bool (*is_enabled)(const Editor *editor); /* NULL for always */
    bool (*is_checked)(const Editor *editor); /* NULL unless it is a switch */
    bool follows_pointer;                     /* a gesture can change whether it is enabled */
} EditorAction;

/* For commands that are listed at run time. Adds an action that takes a string. */
void actions_add_with_target(Editor *editor, const char *name,
                             void (*activate)(Editor *editor, GVariant *target));

/* Appends an item for such an action. The label is shown as it is, with no mnemonic. */
void actions_append_item(GMenu *menu, const char *label, const char *action, const char *target);
