/* What a check is, and how it reports. A new check is one file in errors/ or warnings/ that defines
 * a Check, and one line in table.c. */
#pragma once

#include "formats/check/check.h"

#include <glib/gi18n.h>

typedef struct Inspection Inspection;
typedef struct Finding Finding;

typedef struct Fix {
    const char *label; /* in N_(), for the editor to translate */
    bool is_safe;      /* it needs no decision, and loses nothing */
    /* The finding's records are still those of the draft's map. Leaves the draft alone on failure.
     */
    bool (*apply)(const Finding *finding, Draft *draft, GError **error);
} Fix;

/* A problem, with what its fix needs to know. It owns all that it points to. */
struct Finding {
    Problem problem;
    const Record *record; /* NULL for the map as a whole */
    const Fix *fix;
    const Record *other; /* a second record that the fix rests on, or NULL */
    GPtrArray *members;  /* all the records of a problem that several share, or NULL */
    char *topic;         /* of findings with one code and one topic, only the first is listed */
    int face, other_face;
    bool is_back;   /* it is about a portal's way back */
    Vec3 point;     /* where the fix moves something to */
    double measure; /* that is wrong */
    double amount;  /* that would be right */
};

enum {
    CHECK_MOST_CODES = 6,
    /* A sector with more neighbours or openings than this gets the benefit of the doubt wherever
     * a check would compare each with each. That keeps the time linear. */
    CHECK_CROWD = 256,
};

typedef struct Check {
    const char *codes[CHECK_MOST_CODES];
    Severity severity;
    /* For a record of each table, and at TABLE_COUNT, with NULL, for the map's lone values. The
     * result may rest only on what checker.c watches: see there. */
    void (*inspect[TABLE_COUNT + 1])(Inspection *inspection, const void *record);
    /* For what takes the whole map to find. */
    void (*survey)(Inspection *inspection);
} Check;

/* Ended by NULL. */
extern const Check *const check_table[];

struct Inspection {
    const Space *space;
    const Map *map;
    const Check *check;            /* the one that is running */
    const Cell *cell;              /* of the sector that is being inspected */
    GPtrArray *findings;           /* so far */
    struct Neighbours *neighbours; /* for checks of one record */
    struct Routes *routes;         /* for surveys */
};

/* Adds a finding, for the caller to add to. Its message starts with the record's kind and id, so
 * `format` goes on from there: "is not convex". It is marked in the middle of the record. */
Finding *report(Inspection *inspection, const char *code, const void *record, const char *format,
                ...) G_GNUC_PRINTF(4, 5);

void finding_set_place(Finding *finding, Vec2 place);

/* `other` may be NULL. */
void finding_offer(Finding *finding, const Fix *fix, const void *other);

/* Makes the finding one with those between the same two rooms. */
void finding_set_rooms(Finding *finding, const Sector *a, const Sector *b);

/* A new array that owns its findings. It may hold NULL. */
GPtrArray *finding_array_new(void);

/* Sorts an array of findings, and takes out those that are silenced or say the same as another. */
void findings_settle(GPtrArray *findings, const Map *map);

/* Whether the record's `silence` has the code. Accepts NULL. */
bool record_silences(const void *record, const char *code);

/* These run every check of one kind. With TABLE_COUNT, `record` is NULL. */
void inspect_record(Inspection *inspection, Table table, const void *record);
void inspect_every_record(const Space *space, GPtrArray *findings);
void survey_space(const Space *space, GPtrArray *findings);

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
