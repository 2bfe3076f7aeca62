#include "formats/base/thread_pool.h"

#include "formats/base/thread.h"

#include <stdatomic.h>
#include <stdbool.h>

/* Waking a thread takes a tenth of a frame, so one that must wait spins this long before it sleeps.
 */
enum { SPIN_MICROSECONDS = 300 };

typedef struct Worker {
    ThreadPool *pool;
    int index;
    GThread *thread;
} Worker;

struct ThreadPool {
    ThreadPoolJob job;
    void *data;
    int size;
    Worker *workers; /* the first is unused: it stands for the calling thread */
    GMutex lock;
    GCond started, finished;
    atomic_uint round;
    atomic_int busy_count;
    atomic_bool is_open, is_caller_asleep, is_stopping;
};

static guint await_round(ThreadPool *pool, guint last) {
    gint64 deadline = g_get_monotonic_time() + SPIN_MICROSECONDS;
    while (pool->round == last && g_get_monotonic_time() < deadline)
        g_thread_yield();
    if (pool->round == last) {
        g_mutex_lock(&pool->lock);
        while (pool->round == last)
            g_cond_wait(&pool->started, &pool->lock);
        g_mutex_unlock(&pool->lock);
    }
    return pool->round;
}

static void *run_worker(void *data) {
    const Worker *worker = data;
    ThreadPool *pool = worker->pool;
    for (guint round = await_round(pool, 0); !pool->is_stopping; round = await_round(pool, round)) {
        /* Counted before looking, so that the caller cannot close the job and leave in between. */
        pool->busy_count++;
        if (pool->is_open)
            pool->job(pool->data, worker->index);
        if (--pool->busy_count == 0 && pool->is_caller_asleep) {
            g_mutex_lock(&pool->lock);
            g_cond_broadcast(&pool->finished);
            g_mutex_unlock(&pool->lock);
        }
    }
    return NULL;
}

ThreadPool *thread_pool_new(const char *name, int size, ThreadPoolJob job, void *data) {
    ThreadPool *pool = g_new(ThreadPool, 1);
    *pool = (ThreadPool){.job = job, .data = data, .workers = g_new0(Worker, MAX(size, 1))};
    g_mutex_init(&pool->lock);
    g_cond_init(&pool->started);
    g_cond_init(&pool->finished);
    for (pool->size = 1; pool->size < size; pool->size++) {
        Worker *worker = &pool->workers[pool->size];
        *worker = (Worker){.pool = pool, .index = pool->size};
        worker->thread = thread_start(name, run_worker, worker);
        if (!worker->thread)
            break;
    }
    return pool;
}

static void start_round(ThreadPool *pool) {
    g_mutex_lock(&pool->lock);
    pool->round++;
    g_mutex_unlock(&pool->lock);
    g_cond_broadcast(&pool->started);
}

static void await_workers(ThreadPool *pool) {
    gint64 deadline = g_get_monotonic_time() + SPIN_MICROSECONDS;
    while (pool->busy_count > 0 && g_get_monotonic_time() < deadline)
        g_thread_yield();
    if (pool->busy_count > 0) {
        g_mutex_lock(&pool->lock);
        pool->is_caller_asleep = true;
        while (pool->busy_count > 0)
            g_cond_wait(&pool->finished, &pool->lock);
        pool->is_caller_asleep = false;
        g_mutex_unlock(&pool->lock);
    }
}

void thread_pool_run(ThreadPool *pool) {
    if (pool->size == 1) {
        pool->job(pool->data, 0);
        return;
    }
    pool->is_open = true;
    start_round(pool);
    pool->job(pool->data, 0);
    pool->is_open = false;
    await_workers(pool);
}

void thread_pool_free(ThreadPool *pool) {
    pool->is_stopping = true;
    start_round(pool);
    for (int i = 1; i < pool->size; i++)
        g_thread_join(pool->workers[i].thread);
    g_cond_clear(&pool->started);
    g_cond_clear(&pool->finished);
    g_mutex_clear(&pool->lock);
    g_free(pool->workers);
    g_free(pool);
}
