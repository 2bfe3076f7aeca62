/* Moves the picture that is traced, and scales it by two points and a length. */
#pragma once

#include "editor/tools/tool.h"

extern const Tool trace_tool;
