#include "editor/ui/widgets/mouse.h"

#include <math.h>

bool click_history_add(ClickHistory *history, GtkWidget *widget, const GdkEventButton *press) {
    int most_time = 0;
    int most_distance = 0;
    g_object_get(gtk_widget_get_settings(widget), "gtk-double-click-time", &most_time,
                 "gtk-double-click-distance", &most_distance, NULL);
    bool is_second = press->time - history->time <= (guint32)most_time &&
                     hypot(press->x - history->x, press->y - history->y) <= most_distance;
    *history = (ClickHistory){press->x, press->y, press->time};
    return is_second;
}

double scroll_notches(const GdkEventScroll *event) {
    if (event->direction == GDK_SCROLL_SMOOTH)
        return -event->delta_y;
    return (event->direction == GDK_SCROLL_UP) - (event->direction == GDK_SCROLL_DOWN);
}
