#include "engine/benchmark/driver/child.h"

#include <sys/resource.h>
#include <sys/wait.h>

void benchmark_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_printerr("enfilade-benchmark: %s\n", message);
    exit(2);
}

static char *read_to_end(int descriptor) {
    g_autoptr(GIOChannel) channel = g_io_channel_unix_new(descriptor);
    g_io_channel_set_close_on_unref(channel, true);
    g_io_channel_set_encoding(channel, NULL, NULL);
    char *text = NULL;
    gsize length = 0;
    g_io_channel_read_to_end(channel, &text, &length, NULL);
    return text;
}

static double milliseconds(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

Child child_run(const char *const *arguments, const char *const *environment) {
    g_autoptr(GError) error = NULL;
    gint64 start = g_get_monotonic_time();
    GPid id = 0;
    int output = -1, status = 0;
    if (!g_spawn_async_with_pipes(NULL, (char **)arguments, (char **)environment,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                                  NULL, &id, NULL, &output, NULL, &error))
        benchmark_fail("%s", error->message);
    Child child = {.output = read_to_end(output)};
    struct rusage usage;
    if (wait4(id, &status, 0, &usage) != id || !g_spawn_check_wait_status(status, NULL))
        benchmark_fail("this failed; run it to see why: %s", g_strjoinv(" ", (char **)arguments));
    child.wall_ms = (double)(g_get_monotonic_time() - start) / 1e3;
    child.cpu_ms = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
    child.peak_megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    return child;
}

void child_clear(Child *child) {
    g_free(child->output);
}

static json_t *find_member(const Child *child, const char *key) {
    json_auto_t *figures = json_loads(child->output, 0, NULL);
    g_auto(GStrv) names = g_strsplit(key, ".", -1);
    json_t *member = figures;
    for (char **name = names; *name; name++)
        member = json_object_get(member, *name);
    if (!member)
        benchmark_fail("there is no \"%s\" in %s", key, child->output);
    return json_incref(member);
}

double child_number(const Child *child, const char *key) {
    json_auto_t *member = find_member(child, key);
    return json_number_value(member);
}

char *child_text(const Child *child, const char *key) {
    json_auto_t *member = find_member(child, key);
    return g_strdup(json_string_value(member));
}
