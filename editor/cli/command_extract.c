/* `enfilade extract`: takes textures out of a map, as files. */
#include "editor/cli/command.h"
#include "formats/3dm/read.h"
#include "formats/convert/extract.h"

#include <stdio.h>

static ExitStatus run_extract(char **arguments) {
    g_autofree char *folder = NULL;
    gboolean sources = FALSE;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, "The folder to write to", "DIR"},
        {"sources", 0, 0, G_OPTION_ARG_NONE, &sources,
         "Write the original image files, where the map has them", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) words = command_parse(&command_extract, arguments, entries);
    if (!words)
        return STATUS_REFUSED;
    if (!words[0] || !folder)
        return command_misuse(&command_extract, "give a map, and -o with the folder to write to");

    g_autoptr(GError) error = NULL;
    g_autoptr(Map) map = map_load(words[0], &error);
    g_autoptr(Outputs) outputs = outputs_new_copying("extract", words[0]);
    g_autoptr(GPtrArray) paths = map ? extract_textures(map, (const char *const *)words + 1,
                                                        sources, folder, outputs, NULL, &error)
                                     : NULL;
    command_name_backups(outputs);
    if (!paths)
        return command_fail(error);
    for (guint index = 0; index < paths->len; index++)
        puts(paths->pdata[index]);
    return STATUS_DONE;
}

const Command command_extract = {"extract", "MAP [TEXTURE...] -o DIR [--sources]",
                                 "Take textures and the palette out of a map", run_extract};
