/* Every command has a name in one table, which menus, buttons, keys and D-Bus all go through. To
 * add a group, define an Action array in a file under actions/, and name it in actions.def. */
#pragma once

#include "editor/ui/editor.h"

/* A group is an array that ends with an Action of no name. */
typedef struct Action {
    const char *name; /* "save" is the window's "win.save" */
    void (*activate)(Editor *editor);
    const char *shortcuts[4];                 /* as GTK writes them; ended by NULL */
    bool (*is_enabled)(const Editor *editor); /* NULL for always */
    bool (*is_checked)(const Editor *editor); /* NULL unless it is a switch */
} Action;
