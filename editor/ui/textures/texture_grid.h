/* The map's textures and the stock ones as thumbnails, by family, under a search field and a button
 * for plain colours. Each can be dragged out. */
#pragma once

#include "editor/ui/core/editor.h"

/* The drag's source widget names the texture, through texture_tile_id(). */
#define TEXTURE_DRAG_TARGET "application/x-enfilade-texture"

/* Any may be NULL. */
typedef struct TextureGridListener {
    void (*chosen)(void *data);    /* a texture has been selected */
    void (*activated)(void *data); /* by Enter or a double click, or by one click if `is_picker` */
    void (*wants_menu)(void *data);
    void *data;
    bool is_picker;
} TextureGridListener;

GtkWidget *texture_grid_new(Editor *editor, TextureGridListener listener);

/* Follows a change to the map's textures or palette. It is put off while the grid is hidden. */
void texture_grid_refresh(GtkWidget *grid);

/* The selected texture's id, or NULL. It may be a stock one that the map lacks, and lasts until
 * another is selected. */
const char *texture_grid_chosen(GtkWidget *grid);

void texture_grid_choose(GtkWidget *grid, const char *id);

/* Of the tile that the widget is part of. */
const char *texture_tile_id(GtkWidget *widget);
