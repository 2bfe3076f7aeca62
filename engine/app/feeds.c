#include "engine/app/feeds.h"

#include <stdio.h>

void feeds_print_omissions(const Feeds *feeds) {
    g_autofree char *omitted = omissions_describe(feeds->stage->omissions);
    if (*omitted)
        fprintf(stderr, "enfilade-engine: %s: %s; `enfilade validate` says why\n",
                feeds->stage->options->map, omitted);
}

static bool serve_watch(Feeds *feeds) {
    g_autoptr(GError) error = NULL;
    if (!watch_poll(feeds->watch, feeds->stage, &error) && !error)
        return false;
    if (error)
        fprintf(stderr, "enfilade-engine: %s\n", error->message);
    else
        feeds_print_omissions(feeds);
    record_set_text(&feeds->stage->notice, error ? error->message : "Reloaded");
    if (feeds->link)
        link_send_message(feeds->link, "reload", error ? error->message : "");
    return true;
}

bool feeds_serve(Feeds *feeds, int timeout_ms) {
    if (feeds->watch && (timeout_ms < 0 || timeout_ms > WATCH_INTERVAL_MS))
        timeout_ms = WATCH_INTERVAL_MS;
    int requests = 0;
    if (feeds->link)
        requests = link_serve(feeds->link, timeout_ms);
    else if (timeout_ms > 0)
        g_usleep((gulong)timeout_ms * G_TIME_SPAN_MILLISECOND);
    return (feeds->watch && serve_watch(feeds)) || requests > 0;
}

void feeds_clear(Feeds *feeds) {
    g_clear_pointer(&feeds->link, link_free);
}
