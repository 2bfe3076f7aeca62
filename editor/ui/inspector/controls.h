/* The widgets for each kind of control. */
#pragma once

#include "editor/ui/inspector/control_view.h"

extern const ControlType texture_control;

const ControlType *control_type_of(ControlKind kind);
