/* Finds a map's problems, and the changes that mend them. docs/problems.md lists the codes. */
#pragma once

#include "formats/map/draft.h"
#include "formats/map/space.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct Problem {
    const char *code; /* a static string: "not-convex" */
    Severity severity;
    Table table;   /* TABLE_COUNT for a problem of the map as a whole */
    char *id;      /* NULL likewise */
    int line;      /* where the record stood in its file, or 0 */
    char *message; /* plain text: what is wrong, and what to do */
    bool has_place;
    Vec2 place;            /* where to mark it on the plan, such as the offending corner */
    const char *fix_label; /* a static string for a button, "Split"; NULL if it has no fix */
    bool fix_is_safe;      /* the fix needs no decision, so `validate --fix` applies it */
} Problem;

/* "error" or "warning". */
const char *severity_name(Severity severity);

/* Every code that a problem can have, as a new list of static strings that ends with NULL. */
const char **check_list_codes(void);

/* Every problem that is not silenced, errors first, as a new array that owns them. */
GPtrArray *check_space(const Space *space);

/* Adds the problem's fix to a draft of the map that it was found in. `problem` is one that this
 * module made, not a copy. Refuses, and leaves the draft alone, if the problem's records have
 * changed since, or if mending a warning would make an error. */
bool problem_fix(const Problem *problem, Draft *draft, GError **error);

/* Marks a warning as meant: adds its code to the `silence` of its record, or of its whole room. */
bool problem_silence(const Problem *problem, Draft *draft, GError **error);

/* Whether the problem's fix is no more than that. */
bool problem_fix_only_silences(const Problem *problem);

/* Adds every fix that needs no decision to the draft, and then those of the problems that they
 * bring to light. Returns the problems that it mended, as a new array that owns them. */
GPtrArray *check_fix_all(Draft *draft);

/* Keeps the problems of a space that is being edited. */
typedef struct Checker Checker;

/* Has no whole-map problems until it is given them. */
Checker *checker_new(const Space *space);
void checker_free(Checker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checker, checker_free)

/* Call after each space_apply(). It looks only at what the change touched. */
void checker_update(Checker *checker, const Change *change);

/* The errors of the records that the last update looked at, before it and after, in no order. They
 * last until the next update. */
const GPtrArray *checker_errors_before(const Checker *checker);
const GPtrArray *checker_errors_after(const Checker *checker);

/* Brings up to date the problems that take the whole map to find, such as `unreachable`. */
void checker_update_whole_map(Checker *checker);

/* The same in two halves. The first may run on any thread, on a map_copy() that nothing else uses.
 * The second takes the array that the first returns. */
GPtrArray *check_snapshot(Map *snapshot);
void checker_take_whole_map(Checker *checker, GPtrArray *problems);

/* The problems, errors first, as a new array. They last until the next update. */
GPtrArray *checker_list(const Checker *checker);
