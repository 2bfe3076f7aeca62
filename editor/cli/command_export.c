/* `enfilade export`: writes a map as a playable page, a 3D model or a plan. */
#include "editor/cli/command.h"
#include "editor/export/formats.h"
#include "formats/3dm/read.h"

#include <stdio.h>

static ExitStatus run_export(char **arguments) {
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         "The file to write: .html to play; .glb for the model; .svg, .pdf or .png for the plan",
         "OUT"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = command_parse(&command_export, arguments, entries);
    if (!paths)
        return STATUS_REFUSED;
    if (g_strv_length(paths) != 1 || !output)
        return command_misuse(&command_export, "give one map, and -o with the file to write");

    g_autoptr(GError) error = NULL;
    g_autoptr(Outputs) outputs = outputs_new_copying("export", paths[0]);
    const ExportFormat *format =
        outputs_check(outputs, output, &error) ? export_find_format(output, &error) : NULL;
    if (!format)
        return command_fail(error);
    g_autoptr(Map) map = map_load(paths[0], &error);
    guint faulty = 0;
    bool is_written = map && export_map(format, map, output, outputs, NULL, &faulty, &error);
    command_name_backups(outputs);
    if (!is_written)
        return command_fail(error);
    if (faulty == 0)
        return STATUS_DONE;
    fprintf(stderr, "%s: faulty sectors and objects left out: %u; `enfilade validate` lists them\n",
            paths[0], faulty);
    return STATUS_FAULTS;
}

const Command command_export = {
    "export", "MAP -o OUT", "Write a map as a playable page, a glTF model or a plan", run_export};
