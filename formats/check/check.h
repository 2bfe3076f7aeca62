/* Finds a map's problems, and the changes that mend them. */
#pragma once

#include "formats/map/draft.h"
#include "formats/map/space.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct Problem {
    const char *code; /* a static string: "not-convex" */
    Severity severity;
    Table table;   /* TABLE_COUNT for a problem of the map as a whole */
    char *id;      /* NULL likewise */
    char *message; /* plain text: what is wrong, and what to do */
    bool has_place;
    Vec2 place;            /* where to mark it on the plan, such as the offending corner */
    const char *fix_label; /* a static string for a button, "Split"; NULL if it has no fix */
    bool fix_is_safe;      /* the fix needs no decision, so `validate --fix` applies it */
} Problem;

/* Every problem, errors first, as a new array that owns them. */
GPtrArray *check_space(const Space *space);

/* Adds the problem's fix to a draft of the map that it was found in. */
bool problem_fix(const Problem *problem, Draft *draft, GError **error);

/* Keeps the problems of a space that is being edited. */
typedef struct Checker Checker;

Checker *checker_new(const Space *space);
void checker_free(Checker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checker, checker_free)

/* Call after each space_apply(). It looks only at what the change touched. */
void checker_update(Checker *checker, const Change *change);

/* Brings up to date the problems that take the whole map to find, such as `unreachable`. */
void checker_update_whole_map(Checker *checker);

/* The problems, errors first, as a new array. They last until the next update. */
GPtrArray *checker_list(const Checker *checker);
