#include "editor/preview/channel.h"

#include <gio/gunixoutputstream.h>
#include <glib-unix.h>

struct ProcessChannel {
    GSubprocess *process;
    GDataInputStream *lines;
    GCancellable *cancellable; /* once cancelled, the channel is gone and callbacks keep off it */
    ProcessChannelCallbacks callbacks;
    int input;
    GString *unsent;
    gsize sent_size;
    guint writer;
};

static void read_line(ProcessChannel *channel);

static void on_line(GObject *stream, GAsyncResult *result, gpointer data) {
    g_autofree char *line =
        g_data_input_stream_read_line_finish(G_DATA_INPUT_STREAM(stream), result, NULL, NULL);
    if (line) {
        ProcessChannel *channel = data;
        read_line(channel);
        channel->callbacks.line(line, channel->callbacks.data);
    }
}

static void read_line(ProcessChannel *channel) {
    g_data_input_stream_read_line_async(channel->lines, G_PRIORITY_DEFAULT, channel->cancellable,
                                        on_line, channel);
}

static void on_ended(GObject *process, GAsyncResult *result, gpointer data) {
    g_autoptr(GError) error = NULL;
    g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, &error);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        const ProcessChannel *channel = data;
        channel->callbacks.ended(error, channel->callbacks.data);
    }
}

ProcessChannel *channel_new(const char *const *arguments, ProcessChannelCallbacks callbacks,
                            GError **error) {
    /* Writing to a child that has just died must be an error, not a fatal SIGPIPE. */
    signal(SIGPIPE, SIG_IGN);
    GSubprocess *process = g_subprocess_newv(
        arguments, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error);
    if (!process)
        return NULL;
    ProcessChannel *channel = g_new(ProcessChannel, 1);
    *channel = (ProcessChannel){
        .process = process,
        .lines = g_data_input_stream_new(g_subprocess_get_stdout_pipe(process)),
        .cancellable = g_cancellable_new(),
        .callbacks = callbacks,
        .input =
            g_unix_output_stream_get_fd(G_UNIX_OUTPUT_STREAM(g_subprocess_get_stdin_pipe(process))),
        .unsent = g_string_new(NULL),
    };
    g_unix_set_fd_nonblocking(channel->input, true, NULL);
    read_line(channel);
    g_subprocess_wait_check_async(process, channel->cancellable, on_ended, channel);
    return channel;
}

void channel_free(ProcessChannel *channel) {
    g_cancellable_cancel(channel->cancellable);
    g_clear_handle_id(&channel->writer, g_source_remove);
    g_subprocess_force_exit(channel->process);
    g_object_unref(channel->lines);
    g_object_unref(channel->process);
    g_object_unref(channel->cancellable);
    g_string_free(channel->unsent, true);
    g_free(channel);
}

static gboolean on_writable(int input, G_GNUC_UNUSED GIOCondition condition, gpointer data) {
    ProcessChannel *channel = data;
    ssize_t written = write(input, channel->unsent->str + channel->sent_size,
                            channel->unsent->len - channel->sent_size);
    bool is_broken = written < 0 && errno != EAGAIN && errno != EINTR;
    channel->sent_size += MAX(written, 0);
    if (!is_broken && channel->sent_size < channel->unsent->len)
        return G_SOURCE_CONTINUE;
    /* A new string, since this one may have held a whole map. */
    g_string_free(channel->unsent, true);
    channel->unsent = g_string_new(NULL);
    channel->sent_size = 0;
    channel->writer = 0;
    return G_SOURCE_REMOVE;
}

void channel_send(ProcessChannel *channel, const char *text) {
    g_string_append(channel->unsent, text);
    if (!channel->writer)
        channel->writer = g_unix_fd_add(channel->input, G_IO_OUT, on_writable, channel);
}
