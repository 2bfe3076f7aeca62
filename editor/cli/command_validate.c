/* `enfilade validate`: lists the problems of maps, and mends those that need no decision. */
#include "editor/cli/command.h"
#include "editor/cli/rewrite.h"
#include "formats/3dm/read.h"
#include "formats/3dm/write.h"
#include "formats/base/json_tree.h"
#include "formats/check/check.h"

#include <stdio.h>

typedef struct Options {
    gboolean as_json, fixes, is_strict;
    char *output;
} Options;

/* A problem of the map as a whole is put on its first line, where an editor can still jump. */
static int line_of(const Problem *problem) {
    return MAX(problem->line, 1);
}

static json_t *problems_to_json(const GPtrArray *problems) {
    json_t *list = json_array();
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        json_array_append_new(list, json_pack("{ss ss ss? ss? ss si}", "code", problem->code,
                                              "severity", severity_name(problem->severity), "table",
                                              problem->id ? table_name(problem->table) : NULL, "id",
                                              problem->id, "message", problem->message, "line",
                                              line_of(problem)));
    }
    return list;
}

/* `key` names one more member, and takes its value; it may be NULL. */
static void print_json(const char *path, json_t *problems, const char *key, json_t *value) {
    g_autofree char *file = g_utf8_make_valid(path, -1);
    g_autoptr(json_t) json = json_pack("{ss so}", "file", file, "problems", problems);
    if (key)
        json_object_set_new(json, key, value);
    g_autoptr(GString) out = g_string_new(NULL);
    json_tree_append(out, json);
    puts(out->str);
}

static void print_lines(const char *path, const GPtrArray *problems, bool are_fixed) {
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        printf("%s:%d: %s: %s [%s]\n", path, line_of(problem),
               are_fixed ? "fixed" : severity_name(problem->severity), problem->message,
               problem->code);
    }
}

static const char *plural(guint count) {
    return count == 1 ? "" : "s";
}

/* `fixed` is NULL unless fixes were asked for. */
static ExitStatus list_problems(Map *map, const char *path, const GPtrArray *fixed,
                                const Options *options) {
    g_autoptr(Space) space = space_new(map);
    g_autoptr(GPtrArray) problems = check_space(space);
    guint errors = 0, fixable = 0;
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        errors += problem->severity == SEVERITY_ERROR;
        fixable += problem->fix_is_safe && !fixed;
    }
    guint warnings = problems->len - errors;
    if (options->as_json) {
        print_json(path, problems_to_json(problems), fixed ? "fixed" : NULL,
                   fixed ? problems_to_json(fixed) : NULL);
    } else {
        print_lines(path, problems, false);
        fflush(stdout);
        g_autofree char *hint = g_strdup_printf("; --fix can mend %u", fixable);
        fprintf(stderr, "%s: %u error%s, %u warning%s%s\n", path, errors, plural(errors), warnings,
                plural(warnings), fixable ? hint : "");
    }
    return errors > 0 || (options->is_strict && warnings > 0) ? STATUS_FAULTS : STATUS_DONE;
}

/* What is left is listed from the new file, so that the line numbers are that file's. */
static ExitStatus fix_map(Rewrite *rewrite, const Options *options) {
    Draft *draft = draft_new(rewrite->file.map, NULL);
    g_autoptr(GPtrArray) fixed = check_fix_all(draft);
    g_autoptr(Change) change = draft_finish(draft);
    draft_free(draft);
    change_free(map_apply(rewrite->file.map, change));
    g_autoptr(GError) error = NULL;
    if (!rewrite_finish(rewrite, "validate", &error))
        return command_fail(error);
    g_autoptr(GString) text = map_to_text(rewrite->file.map);
    g_autoptr(Map) mended = map_parse(text->str, text->len, options->output, &error);
    if (!mended)
        return command_fail(error);
    if (!options->as_json)
        print_lines(rewrite->path, fixed, true);
    return list_problems(mended, options->output, fixed, options);
}

static ExitStatus validate_file(const char *path, const Options *options) {
    g_autoptr(GError) error = NULL;
    g_auto(Rewrite) rewrite = {0};
    g_autoptr(Map) map = options->fixes ? NULL : map_load(path, &error);
    if (map)
        return list_problems(map, path, NULL, options);
    if (options->fixes && rewrite_begin(&rewrite, path, options->output, &error))
        return fix_map(&rewrite, options);
    if (options->as_json) {
        g_autofree char *message = g_utf8_make_valid(error->message, -1);
        print_json(path, json_array(), "error", json_string(message));
    }
    return command_fail(error);
}

static ExitStatus run_validate(char **arguments) {
    Options options = {0};
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &options.as_json, "Print one line of JSON a map", NULL},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &options.is_strict, "Exit with 1 on warnings too",
         NULL},
        {"fix", 0, 0, G_OPTION_ARG_NONE, &options.fixes, "Apply the fixes that need no decision",
         NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, "Where --fix writes; may be MAP",
         "OUT"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = command_parse(&command_validate, arguments, entries);
    g_autofree char *output = options.output;
    if (!paths)
        return STATUS_REFUSED;
    if (!paths[0])
        return command_misuse(&command_validate, "give at least one map");
    if (options.fixes ? !output || paths[1] : output != NULL)
        return command_misuse(&command_validate, "--fix and -o go together, with one map");

    ExitStatus worst = STATUS_DONE;
    for (char **path = paths; *path; path++) {
        ExitStatus status = validate_file(*path, &options);
        worst = MAX(worst, status);
    }
    return worst;
}

const Command command_validate = {"validate", "MAP... [--json] [--strict] [--fix -o OUT]",
                                  "List the problems of maps, or mend them", run_validate};
