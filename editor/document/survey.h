/* Runs the checks that take the whole map on another thread, once editing pauses. */
#pragma once

#include "formats/check/check.h"

typedef struct Survey Survey;

/* Called from the main loop. It takes the problems, which are for checker_take_whole_map(). */
typedef void (*SurveyDone)(GPtrArray *problems, void *data);

Survey *survey_new(const Map *map, SurveyDone done, void *data);

/* Does not wait for a check that is running; its result is dropped. */
void survey_free(Survey *survey);

/* Tells it of a finished edit. */
void survey_follow_change(Survey *survey, const Change *change);
