/* A picture that takes the engine a moment to draw. That is done off the main thread, one picture
 * at a time, and not until the widget is first seen. */
#pragma once

#include "editor/ui/core/editor.h"
#include "formats/texture/image.h"

/* Runs on another thread, and may touch only `data`. It returns NULL if there is nothing to show;
 * an error then becomes the widget's tooltip. The size is in device pixels. */
typedef Image *EnginePictureDraw(const void *data, int width, int height, GError **error);

/* `free_data` may be NULL. */
GtkWidget *engine_picture_new(Editor *editor, int width, int height, EnginePictureDraw *draw,
                              void *data, GDestroyNotify free_data);

/* NULL until it has been drawn. */
cairo_surface_t *engine_picture_surface(GtkWidget *picture);
