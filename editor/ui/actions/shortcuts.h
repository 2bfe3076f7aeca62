/* The shortcuts window. It is made from the tools, the menus and the actions, so it lists every key
 * with no table of its own. */
#pragma once

#include "editor/ui/core/editor.h"

void shortcuts_show(Editor *editor);
