/* What the editor opens on when no map is named: new, open, recent maps and the samples. */
#pragma once

#include "editor/ui/core/editor.h"

/* Covers the workspace until a map is opened or edited. */
void start_page_show(Editor *editor);
