/* The editor's exports follow the rules of formats/base/outputs.h, as the commands do. */
#pragma once

#include "editor/ui/core/editor.h"
#include "formats/base/outputs.h"

/* The map's file and the tracing picture are its inputs. An untitled map's exports may
 * outlive it, so they are backed up like any other file. */
Outputs *export_outputs_new(const Editor *editor, const char *command);

/* Shows `text`, which is NULL after a failure, and says where any replaced files are kept. */
void export_outputs_report(Editor *editor, const Outputs *outputs, const char *text);
