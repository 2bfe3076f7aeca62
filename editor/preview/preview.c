#include "editor/preview/preview.h"

#include "editor/preview/channel.h"
#include "formats/3dm/write.h"
#include "formats/base/json_text.h"

#include <glib/gi18n.h>

struct Preview {
    Document *document;
    PreviewSettings settings;
    char **command;
    Channel *channel; /* NULL while stopped */
    bool awaits_reply, is_hung;
    guint watchdog, heartbeat;
    Change *unsent;
    bool has_camera;
    Vec3 camera_at;
    double camera_yaw;
    char *left_out;
};

static void tell(const Preview *preview, const char *trouble) {
    preview->settings.changed(trouble, preview->settings.data);
}

static gboolean on_patience_lost(gpointer data) {
    Preview *preview = data;
    preview->watchdog = 0;
    preview->is_hung = true;
    tell(preview, _("The preview is not responding. Press F5 to start it again."));
    return G_SOURCE_REMOVE;
}

static void send_unsent(Preview *preview) {
    enum { BYTES_A_MILLISECOND = 4000 }; /* far slower than the engine reads a map */
    g_autoptr(Change) change = preview->unsent;
    preview->unsent = change_new();
    g_autoptr(GString) line = g_string_new("{\"change\": ");
    change_append_json(line, change);
    g_string_append(line, "}\n");
    channel_send(preview->channel, line->str);
    preview->awaits_reply = true;
    /* At a low priority, so that a reply that came while the editor was busy is read first. */
    preview->watchdog = g_timeout_add_full(
        G_PRIORITY_LOW, preview->settings.patience_ms + line->len / BYTES_A_MILLISECOND,
        on_patience_lost, preview, NULL);
}

/* An empty change finds out a hang while nobody edits. */
static gboolean on_heartbeat(gpointer data) {
    Preview *preview = data;
    if (!preview->awaits_reply) {
        send_unsent(preview);
    }
    return G_SOURCE_CONTINUE;
}

static void take_reply(Preview *preview) {
    g_clear_handle_id(&preview->watchdog, g_source_remove);
    preview->awaits_reply = preview->is_hung = false;
    if (!change_is_empty(preview->unsent)) {
        send_unsent(preview);
    }
}

static void on_line(const char *line, void *data) {
    Preview *preview = data;
    g_autoptr(json_t) message = json_loads(line, 0, NULL);
    const char *event = json_string_value(json_object_get(message, "event"));
    const char *refusal = json_string_value(json_object_get(message, "error"));
    json_t *camera = json_object_get(message, "camera");
    if (camera) {
        Vec3 *at = &preview->camera_at;
        preview->has_camera = json_unpack(camera, "{s:[FFF], s:F}", "at", &at->x, &at->y, &at->z,
                                          "yaw", &preview->camera_yaw) == 0;
    }
    if (g_strcmp0(event, "problems") == 0) {
        record_set_text(&preview->left_out, json_string_value(json_object_get(message, "message")));
    } else if (!event && json_object_get(message, "ok")) {
        take_reply(preview);
    }
    g_autofree char *trouble =
        refusal ? g_strdup_printf(_("The preview refused a change: %s"), refusal) : NULL;
    tell(preview, trouble);
}

static void halt(Preview *preview) {
    g_clear_pointer(&preview->channel, channel_free);
    g_clear_pointer(&preview->unsent, change_free);
    g_clear_pointer(&preview->left_out, g_free);
    g_clear_handle_id(&preview->watchdog, g_source_remove);
    g_clear_handle_id(&preview->heartbeat, g_source_remove);
    preview->has_camera = preview->is_hung = false;
}

static void on_ended(const GError *failure, void *data) {
    halt(data);
    g_autofree char *trouble =
        failure ? g_strdup_printf(_("The preview stopped (%s). Press F5 to start it again."),
                                  failure->message)
                : NULL;
    tell(data, trouble);
}

static Change *change_of_whole_map(const Map *map) {
    Change *change = change_new();
    for (Table table = 0; table < TABLE_COUNT; table++) {
        g_autoptr(GPtrArray) records = map_list(map, table);
        for (guint i = 0; i < records->len; i++) {
            change_put(change, records->pdata[i]);
        }
    }
    change_set_title(change, map_title(map));
    change_set_start(change, map_start(map));
    change_set_palette(change, map_palette(map));
    return change;
}

void preview_start(Preview *preview) {
    halt(preview);
    g_autoptr(GError) error = NULL;
    preview->channel = channel_new((const char *const *)preview->command,
                                   (ChannelCallbacks){on_line, on_ended, preview}, &error);
    if (!preview->channel) {
        g_autofree char *trouble =
            g_strdup_printf(_("The preview could not start: %s"), error->message);
        tell(preview, trouble);
        return;
    }
    preview->unsent = change_of_whole_map(document_map(preview->document));
    send_unsent(preview);
    preview->heartbeat = g_timeout_add(preview->settings.patience_ms, on_heartbeat, preview);
    tell(preview, NULL);
}

void preview_stop(Preview *preview) {
    halt(preview);
    tell(preview, NULL);
}

static void on_document(DocumentEvent event, const Change *change, void *data) {
    Preview *preview = data;
    if (preview->channel && event == DOCUMENT_REPLACED) {
        preview_start(preview);
    } else if (preview->channel && event == DOCUMENT_CHANGED) {
        change_append(preview->unsent, change);
        if (!preview->awaits_reply) {
            send_unsent(preview);
        }
    }
}

Preview *preview_new(Document *document, PreviewSettings settings) {
    Preview *preview = g_new0(Preview, 1);
    preview->document = document;
    preview->settings = settings;
    preview->command = g_strdupv((char **)settings.command);
    document_listen(document, on_document, preview);
    return preview;
}

void preview_free(Preview *preview) {
    document_stop_listening(preview->document, on_document, preview);
    halt(preview);
    g_strfreev(preview->command);
    g_free(preview);
}

PreviewState preview_state(const Preview *preview) {
    if (!preview->channel) {
        return PREVIEW_STOPPED;
    }
    return preview->is_hung ? PREVIEW_HUNG : PREVIEW_RUNNING;
}

bool preview_camera(const Preview *preview, Vec3 *at, double *yaw) {
    *at = preview->camera_at;
    *yaw = preview->camera_yaw;
    return preview->has_camera;
}

const char *preview_left_out(const Preview *preview) {
    return preview->left_out && *preview->left_out ? preview->left_out : NULL;
}
