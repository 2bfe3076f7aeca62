/* The one place where threads are started. To share one job among several, see thread_pool.h. */
#pragma once

#include <glib.h>

/* Runs `function` on a new thread, which the caller gives to g_thread_join() or g_thread_unref().
 * Returns NULL if the system has no thread to spare: the caller then does the work itself. */
GThread *thread_start(const char *name, GThreadFunc function, void *data);
