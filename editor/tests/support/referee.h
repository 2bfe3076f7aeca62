/* Watches a document, and aborts if an edit makes an error, or an undo or a redo is not exact. It
 * validates a fresh copy of the whole map after each edit, so it owes nothing to the guard. */
#pragma once

#include "editor/document/document.h"

typedef struct Referee Referee;

typedef enum { STEP_GUARDED, STEP_UNGUARDED, STEP_REDO } StepKind;

Referee *referee_new(Document *document);
void referee_free(Referee *referee);

/* What a failure will name. */
void referee_set_place(Referee *referee, guint32 seed, int step);

/* These go round each step. `refusal` is what the user was told, or NULL. */
void referee_begin(Referee *referee, const char *name, StepKind kind);
void referee_end(Referee *referee, const GError *refusal);

bool referee_sees_errors(const Referee *referee);

/* Undoes and redoes everything, and reads the map back from its text. */
void referee_review(Referee *referee);

/* Logs the counts of steps, edits and refusals, and returns the share of edits that the guard
 * refused. */
double referee_report(const Referee *referee);
