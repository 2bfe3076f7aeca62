/* Works a workbench's tools in the 3D view, which is 640 by 480. */
#pragma once

#include "editor/tests/support/workbench.h"

/* Puts the camera in the sector that holds `eye`, facing `target`. */
void workbench_look(Workbench *bench, Vec3 eye, Vec3 target);

/* The pointer on a point as it is seen directly. For a reflection, give the place behind the mirror
 * where it seems to be. Set its `shift` and so on before using it. */
Pointer workbench_point(Workbench *bench, Vec3 point);

/* The pointer on the handle that is drawn nearest to a point; for an arrow, on its head. */
Pointer workbench_point_at_handle(Workbench *bench, Vec3 near);

void workbench_click_3d(Workbench *bench, Pointer pointer);

/* Presses, moves by way of the middle, and leaves the button down. */
void workbench_hold_3d(Workbench *bench, Pointer from, Pointer to);

/* The same, and then lets go. */
void workbench_pull_3d(Workbench *bench, Pointer from, Pointer to);
