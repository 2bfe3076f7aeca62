/* A modal question with three answers. Its texts are plain, not markup. */
#pragma once

#include "editor/ui/editor.h"

typedef struct Question {
    const char *title; /* of its window */
    const char *heading, *body;
    const char *answers[3]; /* buttons' labels; the first is also what Esc means */
    int usual;              /* the answer that Enter gives */
    int destructive;        /* the answer that loses something */
} Question;

/* Returns the index of the answer. */
int question_ask(const Editor *editor, const Question *question);
