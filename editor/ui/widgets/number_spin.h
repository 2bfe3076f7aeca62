/* A number field that takes a decimal comma or point, and shows no needless zeros. */
#pragma once

#include <gtk/gtk.h>

/* Sets up a spin button that a builder has made. */
void number_spin_adopt(GtkSpinButton *spin);

/* The same for a length in units, which may be typed as "2.5m" or "80cm". */
void number_spin_adopt_length(GtkSpinButton *spin);
