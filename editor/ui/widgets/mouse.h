/* Reads double clicks and the wheel from GDK's events. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Starts as all zeros. */
typedef struct ClickHistory {
    double x, y;
    guint32 time;
} ClickHistory;

/* Returns whether the press is the second of a double click. GDK's own event for that comes after
 * the press, which a tool would have had by then. */
bool click_history_add(ClickHistory *history, GtkWidget *widget, const GdkEventButton *press);

/* Positive away from the user. A touchpad gives fractions. */
double scroll_notches(const GdkEventScroll *event);
