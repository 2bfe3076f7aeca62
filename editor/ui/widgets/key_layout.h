/* How shortcuts, which are Latin letters and digits, are reached on other keyboard layouts. */
#pragma once

#include <gdk/gdk.h>

/* The character that a key stands for besides its own, or 0. On a layout with no Latin letters it
 * is what a US keyboard has at that place. On any other it is only a digit that the key gives with
 * Shift, as on a French keyboard. */
char key_layout_stand_in(const GdkEventKey *event);
