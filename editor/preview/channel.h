/* Lines to and from a child process, on the main loop, which it never blocks. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct ProcessChannel ProcessChannel;

typedef struct ProcessChannelCallbacks {
    void (*line)(const char *line, void *data);
    /* `failure` is NULL if it exited with status 0. The callee may free the channel. */
    void (*ended)(const GError *failure, void *data);
    void *data;
} ProcessChannelCallbacks;

ProcessChannel *channel_new(const char *const *arguments, ProcessChannelCallbacks callbacks,
                            GError **error);

/* Ends the child, and makes no more calls. */
void channel_free(ProcessChannel *channel);

/* Queues the text, which should end with a line break. */
void channel_send(ProcessChannel *channel, const char *text);
