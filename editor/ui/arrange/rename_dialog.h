/* Names the selected room or record. */
#pragma once

#include "editor/ui/core/editor.h"

bool rename_dialog_applies(const Editor *editor);
void rename_dialog_run(Editor *editor);
