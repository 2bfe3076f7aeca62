/* A page that is opened from a file may share no memory, so there is one thread and nothing to
 * lock. */
#include "engine/web/host.h"

#include <glib.h>

#define DOES_NOTHING(name, type)                                                                   \
    void name(G_GNUC_UNUSED type unused) { /* NOLINT(readability-inconsistent-*) */                \
    }

DOES_NOTHING(g_mutex_init, GMutex *)
DOES_NOTHING(g_mutex_clear, GMutex *)
DOES_NOTHING(g_mutex_lock, GMutex *)
DOES_NOTHING(g_mutex_unlock, GMutex *)
DOES_NOTHING(g_cond_init, GCond *)
DOES_NOTHING(g_cond_clear, GCond *)
DOES_NOTHING(g_cond_broadcast, GCond *)

void g_thread_yield(void) {
}

guint g_get_num_processors(void) {
    return 1;
}

void g_cond_wait(G_GNUC_UNUSED GCond *cond, G_GNUC_UNUSED GMutex *mutex) {
    g_assert_not_reached();
}

GThread *g_thread_try_new(G_GNUC_UNUSED const gchar *name, G_GNUC_UNUSED GThreadFunc func,
                          G_GNUC_UNUSED gpointer data, G_GNUC_UNUSED GError **error) {
    return NULL;
}

gpointer g_thread_join(G_GNUC_UNUSED GThread *thread) {
    g_assert_not_reached();
}

gboolean(g_once_init_enter)(volatile void *location) {
    return *(volatile gsize *)location == 0;
}

void(g_once_init_leave)(volatile void *location, gsize result) {
    *(volatile gsize *)location = result;
}

gint64 g_get_monotonic_time(void) {
    return (gint64)(host_milliseconds() * 1000);
}
