#include "formats/tests/support/fixtures.h"

#include "formats/3dm/read.h"
#include "formats/3dm/write.h"

#include <ftw.h>
#include <gio/gio.h>
#include <stdio.h>

char *fixture_requote(const char *text) {
    return g_strdelimit(g_strdup(text), "'", '"');
}

Map *fixture_map(const char *members) {
    g_autofree char *quoted =
        g_strdup_printf("{'format':'enfilade-3dm','version':2%s%s}", *members ? "," : "", members);
    g_autofree char *text = fixture_requote(quoted);
    g_autoptr(GError) error = NULL;
    Map *map = map_parse(text, strlen(text), "fixture", &error);
    g_assert_no_error(error);
    return map;
}

Change *fixture_change(const char *json) {
    g_autofree char *text = fixture_requote(json);
    g_autoptr(GError) error = NULL;
    Change *change = change_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return change;
}

Map *fixture_two_rooms(void) {
    return fixture_map(
        "'start':'spawn','sectors':{"
        "'hall':{'outline':[[0,0],[256,0],[256,256],[0,256]],"
        "'floor':[{'z':0}],'ceiling':[{'z':160}]},"
        "'porch':{'outline':[[256,64],[384,64],[384,192],[256,192]],"
        "'floor':[{'z':16}],'ceiling':[{'z':112}]}},"
        "'portals':{'door':{'kind':'normal','from':{'sector':'hall','face':'wall:1'},"
        "'to':{'sector':'porch','face':'wall:3'}}},"
        "'markers':{'spawn':{'sector':'hall','at':[64,128,0]}}");
}

char *fixture_map_text(const Map *map) {
    return g_string_free(map_to_text(map), false);
}

struct Scratch {
    char *folder;
    GStringChunk *paths;
};

Scratch *scratch_new(void) {
    g_autoptr(GError) error = NULL;
    Scratch *scratch = g_new(Scratch, 1);
    *scratch = (Scratch){g_dir_make_tmp("enfilade-test-XXXXXX", &error), g_string_chunk_new(256)};
    g_assert_no_error(error);
    return scratch;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place) {
    return remove(path);
}

void scratch_free(Scratch *scratch) {
    nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    g_string_chunk_free(scratch->paths);
    g_free(scratch->folder);
    g_free(scratch);
}

const char *scratch_path(Scratch *scratch, const char *name) {
    g_autofree char *path = g_build_filename(scratch->folder, name, NULL);
    return g_string_chunk_insert_const(scratch->paths, path);
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text) {
    const char *path = scratch_path(scratch, name);
    g_autoptr(GError) error = NULL;
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
    g_assert_no_error(error);
    return path;
}

static char *text_from_bytes(GBytes *bytes) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return g_strndup(size ? data : "", size);
}

ProgramRun program_run(const char *const *arguments, const char *input) {
    g_auto(GStrv) command = g_strdupv((char **)arguments);
    g_autofree char *name = command[0];
    command[0] = g_build_filename(ENFILADE_BIN_DIR, name, NULL);
    g_autoptr(GError) error = NULL;
    GSubprocessFlags flags = G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                             G_SUBPROCESS_FLAGS_STDERR_PIPE;
    g_autoptr(GSubprocess) process = g_subprocess_newv((const char *const *)command, flags, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) feed = g_bytes_new(input, input ? strlen(input) : 0);
    g_autoptr(GBytes) output = NULL, errors = NULL;
    g_subprocess_communicate(process, feed, NULL, &output, &errors, &error);
    g_assert_no_error(error);
    int status = g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process) : -1;
    return (ProgramRun){status, text_from_bytes(output), text_from_bytes(errors)};
}

void program_run_clear(ProgramRun *run) {
    g_free(run->output);
    g_free(run->errors);
    *run = (ProgramRun){0};
}
