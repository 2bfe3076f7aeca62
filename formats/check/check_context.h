/* What a check is, and how it reports. A new check is one file in errors/ or warnings/ that defines
 * a Check, and one line in table.c. */
#pragma once

#include "formats/check/check.h"
#include "formats/map/names.h"

#include <glib/gi18n.h>

typedef struct CheckContext CheckContext;
typedef struct ProblemDetails ProblemDetails;

typedef struct Fix {
    const char *label; /* in N_(), for the editor to translate */
    bool is_safe;      /* it needs no decision, and loses nothing */
    /* The problem's records are still those of the draft's map. Leaves the draft alone on failure.
     */
    bool (*apply)(const ProblemDetails *details, Draft *draft, GError **error);
} Fix;

/* A problem, with what its fix needs to know. It owns all that it points to. */
struct ProblemDetails {
    Problem problem;
    const Record *record; /* NULL for the map as a whole */
    const Fix *fix;
    const Record *other; /* a second record that the fix rests on, or NULL */
    GPtrArray *members;  /* all the records of a problem that several share, or NULL */
    char *topic;         /* of problems with one code and one topic, only the first is listed */
    int face, other_face;
    bool is_back;   /* it is about a portal's way back */
    Vec3 point;     /* where the fix moves something to */
    double measure; /* the value that is wrong */
    double amount;  /* the value that would be right */
};

enum {
    CHECK_MOST_CODES = 6,
    /* A sector with more neighbours or openings than this gets the benefit of the doubt wherever
     * a check would compare each with each. That keeps the time linear. */
    CHECK_MOST_NEIGHBOURS = 256,
};

typedef struct Check {
    const char *codes[CHECK_MOST_CODES];
    Severity severity;
    /* For a record of each table, and at TABLE_COUNT, with NULL, for the map's own keys. The
     * result may rest only on what checker.c watches: see there. */
    void (*check_record[TABLE_COUNT + 1])(CheckContext *context, const void *record);
    /* The same for a record of any table, but not for the map. */
    void (*check_any_record)(CheckContext *context, const void *record);
    /* For what takes the whole map to find. */
    void (*check_whole_map)(CheckContext *context);
} Check;

/* Ended by NULL. */
extern const Check *const check_table[];

struct CheckContext {
    const Space *space;
    const Map *map;
    const Check *check;            /* the one that is running */
    const Cell *cell;              /* of the sector that is being checked */
    GPtrArray *problems;           /* those found so far */
    struct Neighbours *neighbours; /* for checks of one record */
    struct PortalGraph *graph;     /* for checks of the whole map */
};

/* Adds a problem, for the caller to fill in. Its message starts with record_mention(), so
 * `format` goes on from there: "is not convex". It is marked in the middle of the record. */
ProblemDetails *check_report(CheckContext *context, const char *code, const void *record,
                             const char *format, ...) G_GNUC_PRINTF(4, 5);

void problem_set_place(ProblemDetails *details, Vec2 place);

/* `other` may be NULL. */
void problem_offer_fix(ProblemDetails *details, const Fix *fix, const void *other);

/* Sets the topic, so that only one such problem is listed for these two rooms. */
void problem_set_rooms(ProblemDetails *details, const Sector *a, const Sector *b);

/* A new array that owns its problems. It may hold NULL. */
GPtrArray *problem_array_new(void);

/* Sorts an array of problems, and takes out those that are silenced or say the same as another. */
void problems_sort_and_filter(GPtrArray *problems, const Map *map);

/* Whether the record's `silence` has the code. Accepts NULL. */
bool record_silences(const void *record, const char *code);

/* These run every check of one kind. With TABLE_COUNT, `record` is NULL. */
void checks_run_on_record(CheckContext *context, Table table, const void *record);
void checks_run_on_all_records(const Space *space, GPtrArray *problems);
void checks_run_on_whole_map(const Space *space, GPtrArray *problems);

static inline bool sectors_share_room(const Sector *a, const Sector *b) {
    return a->room && g_strcmp0(a->room, b->room) == 0;
}

/* The same by ids, which may be NULL. Equal ids count too. */
static inline bool sector_ids_share_room(const Map *map, const char *a, const char *b) {
    const Sector *first = map_sector(map, a), *second = map_sector(map, b);
    return g_strcmp0(a, b) == 0 || (first && second && sectors_share_room(first, second));
}

/* For g_ptr_array_sort() on records. */
int compare_record_ids(gconstpointer a, gconstpointer b);
