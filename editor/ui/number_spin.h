/* A number field that takes a decimal comma or point, and shows no needless zeros. */
#pragma once

#include <gtk/gtk.h>

/* Sets up a spin button that a builder has made. */
void number_spin_adopt(GtkSpinButton *spin);
