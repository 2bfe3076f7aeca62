/* Keeps SDL away from a Wayland compositor that has no seat, that is, no input devices at all.
 * Before 2.32, SDL_Init() crashes there: Wayland_InitMouse() writes to the seat's record without
 * asking whether there is one, and no hint prevents it. */
#pragma once

#include <stdbool.h>

/* To be called before SDL_Init(). Returns whether it took Wayland off SDL's list of drivers. */
bool wayland_avoid_if_seatless(void);
