/* The map's textures as thumbnails, under a search field. Each can be dragged out. */
#pragma once

#include "editor/ui/core/editor.h"

/* The drag's source widget names the texture, through texture_tile_id(). */
#define TEXTURE_DRAG_TARGET "application/x-enfilade-texture"

GtkWidget *texture_grid_new(Editor *editor);

/* Follows a change to the map's textures or palette. It is put off while the grid is hidden. */
void texture_grid_refresh(GtkWidget *grid);

/* For its signals. Each child is a tile. */
GtkFlowBox *texture_grid_box(GtkWidget *grid);

/* The selected texture's id, or NULL. It lasts until the next refresh. */
const char *texture_grid_chosen(GtkWidget *grid);

/* Selects a texture that the map has now. */
void texture_grid_choose(GtkWidget *grid, const char *id);

/* Of the tile that the widget is part of. */
const char *texture_tile_id(GtkWidget *widget);
