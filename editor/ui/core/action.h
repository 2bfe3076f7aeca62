/* Every command has a name in one table, which menus, buttons, keys and D-Bus all go through. To
 * add a group, define an EditorAction array in a file under actions/, and name it in actions.def.
 */
#pragma once

#include "editor/ui/core/editor.h"

/* What a command is offered for in the context menu. */
#define ON(kind) (1U << (kind))
#define ON_NOTHING ON(ITEM_MAP)
#define ON_ANYTHING (~ON_NOTHING)
#define ON_ROOMS (ON(ITEM_ROOM) | ON(ITEM_SECTOR))
#define ON_FACES ON(ITEM_WALL)
/* What can be copied and turned by itself. */
#define ON_MOVABLES (ON_ANYTHING & ~(ON(ITEM_WALL) | ON(ITEM_CORNER) | ON(ITEM_PORTAL)))

/* Whether Repeat takes a command for the last one. */
typedef enum { REPEAT_IF_IT_EDITS, REPEAT_ALWAYS, REPEAT_NEVER } ActionRepeat;

/* A group is an array that ends with an EditorAction of no name. Its label is that in menu.ui. */
typedef struct EditorAction {
    const char *name; /* "save" is the window's "win.save" */
    void (*activate)(Editor *editor);
    const char *shortcuts[4];                 /* as GTK writes them; ended by NULL */
    bool (*is_enabled)(const Editor *editor); /* NULL for always */
    bool (*is_checked)(const Editor *editor); /* NULL unless it is a switch */
    bool follows_pointer;                     /* a gesture can change whether it is enabled */
    unsigned context; /* ON() each kind of item whose context menu has it, while it is enabled */
    ActionRepeat repeat;
} EditorAction;

/* For commands that are listed at run time. Adds an action that takes a string. */
void actions_add_with_target(Editor *editor, const char *name,
                             void (*activate)(Editor *editor, GVariant *target));

/* Appends an item for such an action. The label is shown as it is, with no mnemonic. */
void actions_append_item(GMenu *menu, const char *label, const char *action, const char *target);
