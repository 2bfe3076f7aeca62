/* Declares the window's parts. */
#pragma once

#include "editor/ui/editor.h"

#define ENTRY(name) EditorPart name;
#include "editor/ui/parts.def"
#undef ENTRY
