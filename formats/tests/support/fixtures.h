/* Small maps and scratch folders for tests. JSON here is written with ' in place of ". */
#pragma once

#include "formats/map/space.h"

/* `members` is what follows "format" and "version" in a file. Aborts if it cannot be read. */
Map *fixture_map(const char *members);

/* `json` is a whole change. Aborts if it cannot be read. */
Change *fixture_change(const char *json);

/* A hall of 256 by 256 by 160, whose wall 1 opens through "door" on a porch of 128 by 128 from
 * height 16 to 112. The start is "spawn", in the hall. */
Map *fixture_two_rooms(void);

/* The text with each ' replaced by ". */
char *fixture_requote(const char *text);

/* The bytes that saving would write. */
char *fixture_map_text(const Map *map);

/* A new empty folder, removed with all that is in it when freed. */
typedef struct Scratch Scratch;

Scratch *scratch_new(void);
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* The path of `name` in the folder. It lasts as long as the folder. */
const char *scratch_path(Scratch *scratch, const char *name);

/* Writes a file there and returns its path. */
const char *scratch_write(Scratch *scratch, const char *name, const char *text);

/* What one of our programs did. */
typedef struct ProgramRun {
    int status;
    char *output, *errors;
} ProgramRun;

/* Runs arguments[0] from the build's bin folder, with `input`, or nothing, on standard input. */
ProgramRun program_run(const char *const *arguments, const char *input);
void program_run_clear(ProgramRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProgramRun, program_run_clear)

#define PROGRAM_RUN(...) program_run((const char *const[]){__VA_ARGS__, NULL}, NULL)
