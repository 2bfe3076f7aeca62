/* `--bench`: times the views of a turn on the spot. */
#pragma once

#include "engine/play/session.h"

/* On a clock that never goes back. */
double bench_now_ms(void);

/* Returns the figures as a JSON object. `load_ms` is passed on. */
char *bench_run(Session *session, const DrawOptions *draw_options, int views, double load_ms);
