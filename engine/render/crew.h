/* Threads that help with a job for as long as it lasts. */
#pragma once

#include <glib.h>

typedef struct Crew Crew;

/* Must return once no work is left to begin, and be able to do all of it alone. `member` is 0 for
 * the calling thread. */
typedef void (*CrewJob)(void *data, int member);

/* `size` counts the calling thread. */
Crew *crew_new(int size, CrewJob job, void *data);
void crew_free(Crew *crew);

/* Runs the job here, and on each thread that wakes in time. It waits for those that began, never
 * for one that the system has not got round to. */
void crew_run(Crew *crew);
