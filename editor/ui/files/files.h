/* Opening and saving, with their dialogs. */
#pragma once

#include "editor/ui/core/editor.h"
#include "formats/3dm/map_file.h"

/* The map at `path`, or a new one if `path` is NULL or nothing is there yet. */
bool files_load_or_start(MapFile *file, const char *path, GError **error);

/* The file's name, or else the map's title, or "Untitled". */
char *files_display_name(const Editor *editor);

/* The same without ".3dm". */
char *files_display_stem(const Editor *editor);

/* A chooser that starts in the map's folder, and shows the files that `filter` lets through. */
GtkFileChooserNative *files_chooser_new(const Editor *editor, const char *title,
                                        GtkFileChooserAction action, const char *accept_label,
                                        GtkFileFilter *filter);

/* These ask before they drop unsaved work. */
void files_new(Editor *editor);
void files_open(Editor *editor);
void files_open_path(Editor *editor, const char *path);

/* Asks, unless the map is on disk as it is here. Returns whether it may now be replaced. */
bool files_may_drop_map(Editor *editor);

/* Brings the map into line with its file, as one undo step. */
void files_reload(Editor *editor);

/* These ask before they replace what something else has written. */
void files_save(Editor *editor);
void files_save_as(Editor *editor);
