#include "editor/ui/widgets/engine_picture.h"

#include "formats/base/thread.h"

enum { CORNER_RADIUS = 5 };

/* A window's pictures that wait to be drawn. It holds a reference to each widget. */
typedef struct PictureQueue {
    GQueue waiting;
    GtkWidget *current;
    GThread *thread;
} PictureQueue;

typedef struct EnginePicture {
    PictureQueue *queue;
    EnginePictureDraw *draw;
    void *data;
    GDestroyNotify free_data;
    int width, height; /* in device pixels; 0 until it is asked for */
    Image *image;      /* these two are the thread's until it ends */
    GError *error;
    cairo_surface_t *surface;
} EnginePicture;

static EnginePicture *picture_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "engine-picture");
}

static void picture_free(gpointer data) {
    EnginePicture *picture = data;
    if (picture->free_data)
        picture->free_data(picture->data);
    cairo_surface_destroy(picture->surface);
    g_clear_pointer(&picture->image, image_free);
    g_clear_error(&picture->error);
    g_free(picture);
}

static void show_result(GtkWidget *widget) {
    EnginePicture *picture = picture_of(widget);
    Image *image = picture->image;
    if (image) {
        picture->surface =
            cairo_image_surface_create_for_data((guchar *)image->pixels, CAIRO_FORMAT_RGB24,
                                                image->width, image->height, 4 * image->width);
        int scale = gtk_widget_get_scale_factor(widget);
        cairo_surface_set_device_scale(picture->surface, scale, scale);
    } else if (picture->error) {
        gtk_image_set_from_icon_name(GTK_IMAGE(widget), "dialog-error-symbolic", GTK_ICON_SIZE_DND);
        gtk_widget_set_tooltip_text(widget, picture->error->message);
    }
    gtk_widget_queue_draw(widget);
}

static gboolean draw_next(gpointer data);

static gpointer work(gpointer data) {
    EnginePicture *picture = data;
    picture->image = picture->draw(picture->data, picture->width, picture->height, &picture->error);
    g_idle_add(draw_next, picture->queue);
    return NULL;
}

static gboolean draw_next(gpointer data) {
    PictureQueue *queue = data;
    g_clear_pointer(&queue->thread, g_thread_join);
    if (queue->current) {
        show_result(queue->current);
        g_object_unref(queue->current);
    }
    queue->current = g_queue_pop_head(&queue->waiting);
    if (queue->current) {
        queue->thread = thread_start("picture", work, picture_of(queue->current));
        if (!queue->thread)
            work(picture_of(queue->current));
    }
    return G_SOURCE_REMOVE;
}

static void queue_clear(gpointer data) {
    PictureQueue *queue = data;
    g_clear_pointer(&queue->thread, g_thread_join);
    g_idle_remove_by_data(queue);
    g_clear_object(&queue->current);
    g_queue_clear_full(&queue->waiting, g_object_unref);
}

static void ask_for(GtkWidget *widget, EnginePicture *picture) {
    gtk_widget_get_size_request(widget, &picture->width, &picture->height);
    picture->width *= gtk_widget_get_scale_factor(widget);
    picture->height *= gtk_widget_get_scale_factor(widget);
    PictureQueue *queue = picture->queue;
    if (!queue->current && g_queue_is_empty(&queue->waiting))
        g_idle_add(draw_next, queue);
    g_queue_push_tail(&queue->waiting, g_object_ref(widget));
}

static gboolean on_draw(GtkWidget *widget, cairo_t *cairo, EnginePicture *picture) {
    if (picture->width == 0)
        ask_for(widget, picture);
    Vec2 far = {gtk_widget_get_allocated_width(widget) - CORNER_RADIUS,
                gtk_widget_get_allocated_height(widget) - CORNER_RADIUS};
    for (int i = 0; i < 4; i++)
        cairo_arc(cairo, i == 0 || i == 3 ? far.x : CORNER_RADIUS, i < 2 ? far.y : CORNER_RADIUS,
                  CORNER_RADIUS, i * G_PI / 2, (i + 1) * G_PI / 2);
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.25);
    if (picture->surface)
        cairo_set_source_surface(cairo, picture->surface, 0, 0);
    cairo_fill(cairo);
    return false;
}

static PictureQueue *find_queue(Editor *editor) {
    PictureQueue *queue = g_object_get_data(G_OBJECT(editor->window), "picture-queue");
    if (!queue) {
        queue = editor_allocate(editor, sizeof *queue, queue_clear);
        g_object_set_data(G_OBJECT(editor->window), "picture-queue", queue);
    }
    return queue;
}

GtkWidget *engine_picture_new(Editor *editor, int width, int height, EnginePictureDraw *draw,
                              void *data, GDestroyNotify free_data) {
    GtkWidget *widget =
        g_object_new(GTK_TYPE_IMAGE, "width-request", width, "height-request", height, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "visible", true, NULL);
    EnginePicture *picture = g_new(EnginePicture, 1);
    *picture = (EnginePicture){find_queue(editor), draw, data, .free_data = free_data};
    g_object_set_data_full(G_OBJECT(widget), "engine-picture", picture, picture_free);
    g_signal_connect(widget, "draw", G_CALLBACK(on_draw), picture);
    return widget;
}

cairo_surface_t *engine_picture_surface(GtkWidget *picture) {
    return picture_of(picture)->surface;
}
