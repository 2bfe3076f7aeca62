/* `enfilade tidy`: rewrites a map in canonical form. */
#include "editor/cli/command.h"
#include "editor/cli/rewrite.h"

static void strip_sources(Map *map) {
    g_autoptr(GPtrArray) textures = map_list(map, TABLE_TEXTURES);
    for (guint i = 0; i < textures->len; i++) {
        g_autoptr(Texture) texture = record_copy(textures->pdata[i], NULL);
        record_set_text(&texture->source, NULL);
        map_put(map, texture);
    }
}

static ExitStatus run_tidy(char **arguments) {
    g_autofree char *output = NULL;
    gboolean strips_sources = FALSE;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Where to write; may be MAP", "OUT"},
        {"strip-sources", 0, 0, G_OPTION_ARG_NONE, &strips_sources,
         "Leave out the textures' original image files", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = command_parse(&command_tidy, arguments, entries);
    if (!paths)
        return STATUS_REFUSED;
    if (g_strv_length(paths) != 1 || !output)
        return command_misuse(&command_tidy, "give one map, and -o with the file to write");

    g_autoptr(GError) error = NULL;
    g_auto(Rewrite) rewrite = {0};
    if (!rewrite_begin(&rewrite, paths[0], output, &error))
        return command_fail(error);
    if (strips_sources)
        strip_sources(rewrite.file.map);
    const char *command = strips_sources ? "tidy --strip-sources" : "tidy";
    return rewrite_finish(&rewrite, command, &error) ? STATUS_DONE : command_fail(error);
}

const Command command_tidy = {"tidy", "MAP -o OUT [--strip-sources]",
                              "Rewrite a map in canonical form", run_tidy};
