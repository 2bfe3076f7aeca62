/* A list of every command and tool, with its key. Typing narrows it, and Enter runs one. */
#pragma once

#include "editor/ui/core/editor.h"

void command_search_show(Editor *editor);
