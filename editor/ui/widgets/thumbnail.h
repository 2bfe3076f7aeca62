/* Small pictures of a map's textures, and of the stock ones. */
#pragma once

#include "editor/ui/core/editor.h"

/* A square of that many pixels, which shows no texture yet. */
GtkWidget *thumbnail_new(Editor *editor, int size);

/* `texture_id` may be NULL. The texture is decoded when it is first drawn. */
void thumbnail_show(GtkWidget *thumbnail, const char *texture_id);
