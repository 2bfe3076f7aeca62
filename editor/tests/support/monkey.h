/* Works an editor at random, and has a referee watch the map. Tools, their modes and options, and
 * the inspector's settings come from their tables, so a new one is covered with no listing. */
#pragma once

#include "editor/tests/support/referee.h"
#include "editor/tools/toolbox.h"

typedef struct Monkey Monkey;

/* Gives some command, on whatever is selected. It names it to the referee first. */
typedef void MonkeyCommand(Monkey *monkey, void *data);

struct Monkey {
    Toolbox *toolbox;
    Document *document;
    Referee *referee;
    MonkeyCommand *command;
    void *data;
    GRand *random;
    GError *refusal; /* what the user has been told in this step */
    Pointer pointer; /* where it last moved to */
    bool is_holding; /* the button is down */
};

/* The toolbox must outlive it. */
Monkey *monkey_new(Toolbox *toolbox, MonkeyCommand *command, void *data);
void monkey_free(Monkey *monkey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Monkey, monkey_free)

/* One round, on the map that the document has. It ends by undoing and redoing everything. */
void monkey_play(Monkey *monkey, guint32 seed, int step_count);

/* From 0 to `count` - 1. */
int monkey_choose(Monkey *monkey, guint count);

/* True one time in `count`. */
bool monkey_one_in(Monkey *monkey, guint count);

/* Often on a corner or a wall, where the hard cases are. */
Vec2 monkey_choose_point(Monkey *monkey);
