/* Runs the programs that are measured. One that fails ends the benchmark. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef struct Child {
    char *output;
    double wall_ms, cpu_ms, peak_megabytes;
} Child;

/* `environment` NULL is this program's own. */
Child child_run(const char *const *arguments, const char *const *environment);
void child_clear(Child *child);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Child, child_clear)

#define CHILD_RUN(...) child_run((const char *const[]){__VA_ARGS__, NULL}, NULL)

/* Members of the JSON object that it printed. A dot in a key goes down a level. */
double child_number(const Child *child, const char *key);
char *child_text(const Child *child, const char *key);

G_NORETURN void benchmark_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
