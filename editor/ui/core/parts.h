/* Declares the window's parts. */
#pragma once

#include "editor/ui/core/editor.h"

#define ENTRY(name) EditorPart name;
#include "editor/ui/core/parts.def"
#undef ENTRY
