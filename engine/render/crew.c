#include "engine/render/crew.h"

#include <stdatomic.h>
#include <stdbool.h>

/* Waking a thread takes a tenth of a frame, so it stays up this long in case another comes. */
enum { LINGER_MICROSECONDS = 300 };

typedef struct Member {
    Crew *crew;
    int number;
    GThread *thread;
} Member;

struct Crew {
    CrewJob job;
    void *data;
    int size;
    Member *members;
    GMutex lock;
    GCond wake;
    atomic_uint round;
    atomic_int at_work;
    atomic_bool is_open, is_disbanded;
};

static guint await_round(Crew *crew, guint last) {
    gint64 deadline = g_get_monotonic_time() + LINGER_MICROSECONDS;
    while (crew->round == last && g_get_monotonic_time() < deadline)
        g_thread_yield();
    if (crew->round == last) {
        g_mutex_lock(&crew->lock);
        while (crew->round == last)
            g_cond_wait(&crew->wake, &crew->lock);
        g_mutex_unlock(&crew->lock);
    }
    return crew->round;
}

static void *serve(void *data) {
    const Member *member = data;
    Crew *crew = member->crew;
    for (guint round = await_round(crew, 0); !crew->is_disbanded;
         round = await_round(crew, round)) {
        /* Counted before looking, so that the caller cannot close the job and leave in between. */
        crew->at_work++;
        if (crew->is_open)
            crew->job(crew->data, member->number);
        crew->at_work--;
    }
    return NULL;
}

Crew *crew_new(int size, CrewJob job, void *data) {
    Crew *crew = g_new(Crew, 1);
    *crew = (Crew){.job = job, .data = data, .size = size, .members = g_new0(Member, size)};
    g_mutex_init(&crew->lock);
    g_cond_init(&crew->wake);
    for (int i = 1; i < size; i++) {
        crew->members[i] = (Member){.crew = crew, .number = i};
        crew->members[i].thread = g_thread_new("render", serve, &crew->members[i]);
    }
    return crew;
}

static void start_round(Crew *crew) {
    g_mutex_lock(&crew->lock);
    crew->round++;
    g_mutex_unlock(&crew->lock);
    g_cond_broadcast(&crew->wake);
}

void crew_run(Crew *crew) {
    if (crew->size > 1) {
        crew->is_open = true;
        start_round(crew);
    }
    crew->job(crew->data, 0);
    crew->is_open = false;
    while (crew->at_work > 0)
        g_thread_yield();
}

void crew_free(Crew *crew) {
    crew->is_disbanded = true;
    start_round(crew);
    for (int i = 1; i < crew->size; i++)
        g_thread_join(crew->members[i].thread);
    g_cond_clear(&crew->wake);
    g_mutex_clear(&crew->lock);
    g_free(crew->members);
    g_free(crew);
}
