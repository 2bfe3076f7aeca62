/* A modal question with three answers. Its texts are plain, not markup. */
#pragma once

#include "editor/ui/core/editor.h"

typedef struct QuestionDialog {
    const char *title; /* of its window */
    const char *heading, *body;
    const char *answers[3]; /* buttons' labels; the first is also what Esc means */
    int usual;              /* the answer that Enter gives */
    int destructive;        /* the answer that loses something */
} QuestionDialog;

/* Returns the index of the answer. */
int question_ask(const Editor *editor, const QuestionDialog *question);
