/* Lines to and from a child process, on the main loop, which it never blocks. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct Channel Channel;

typedef struct ChannelCallbacks {
    void (*line)(const char *line, void *data);
    /* `failure` is NULL if it exited with status 0. The callee may free the channel. */
    void (*ended)(const GError *failure, void *data);
    void *data;
} ChannelCallbacks;

Channel *channel_new(const char *const *arguments, ChannelCallbacks callbacks, GError **error);

/* Ends the child, and makes no more calls. */
void channel_free(Channel *channel);

/* Queues the text, which should end with a line break. */
void channel_send(Channel *channel, const char *text);
