#include "editor/cli/command.h"

#include <stdio.h>

GStrv command_parse(const Command *command, char **arguments, const GOptionEntry *entries) {
    g_autofree char *program = g_strconcat("enfilade ", command->name, NULL);
    g_set_prgname(program);

    g_auto(GStrv) operands = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, command->usage},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, command->summary);
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_main_entries(context, remaining, NULL);

    g_auto(GStrv) words = g_strdupv(arguments);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &words, &error)) {
        command_misuse(command, "%s", error->message);
        return NULL;
    }
    return operands ? g_steal_pointer(&operands) : g_new0(char *, 1);
}

ExitStatus command_misuse(const Command *command, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    fprintf(stderr, "enfilade %s: %s\nUsage: enfilade %s %s\n", command->name, message,
            command->name, command->usage);
    return STATUS_REFUSED;
}

ExitStatus command_fail(const GError *error) {
    fprintf(stderr, "%s\n", error->message);
    return STATUS_REFUSED;
}

void command_name_backups(const Outputs *outputs) {
    g_autofree char *lines = outputs_describe_backups(outputs);
    fputs(lines, stderr);
}
