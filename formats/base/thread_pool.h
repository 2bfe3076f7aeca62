/* Threads that share one job with the calling thread, each time that it is run. */
#pragma once

#include <glib.h>

typedef struct ThreadPool ThreadPool;

/* Must return once no work is left to begin, and be able to do all of it alone. `thread_index` is
 * below the pool's size, and 0 for the calling thread. */
typedef void (*ThreadPoolJob)(void *data, int thread_index);

/* `size` counts the calling thread. It makes do with fewer if the system has no more. */
ThreadPool *thread_pool_new(const char *name, int size, ThreadPoolJob job, void *data);
void thread_pool_free(ThreadPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ThreadPool, thread_pool_free)

/* Runs the job here, and on each thread that wakes in time. It waits for those that began, never
 * for one that the system has yet to schedule. */
void thread_pool_run(ThreadPool *pool);
