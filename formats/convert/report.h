/* What a conversion did to each image. */
#pragma once

#include "formats/convert/remap.h"

typedef struct ConvertItem {
    char *name;    /* the texture's id, or the output file's stem */
    char *path;    /* NULL for a texture that the map already had */
    bool renamed;  /* another file had the same stem */
    GError *error; /* names the file or the texture; if it is set, what follows means nothing */
    int width, height;
    bool has_clear;
    Dither dither;
    MatchScore score;
    const Texture *previous; /* the map's texture of this name, or NULL */
    const Texture *texture;  /* the result, in a map */
    char *output;            /* or its path, in a folder */
} ConvertItem;

typedef struct ConvertReport {
    GPtrArray *items;   /* of ConvertItem: the files in order, then the map's own textures */
    GPtrArray *skipped; /* the paths of files that are not images */
    Palette palette;
} ConvertReport;

ConvertReport *convert_report_new(void);
void convert_report_free(ConvertReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ConvertReport, convert_report_free)

/* Takes copies of the strings; `path` may be NULL. */
ConvertItem *convert_report_add(ConvertReport *report, const char *name, const char *path);

static inline ConvertItem *convert_report_item(const ConvertReport *report, guint index) {
    return g_ptr_array_index(report->items, index);
}

guint convert_report_count_failures(const ConvertReport *report);

/* The items that were converted, borrowed, from the highest mean error down. */
GPtrArray *convert_report_list_worst(const ConvertReport *report);

/* An item's picture before and after, both at its size. A report holds no pixels, so that it stays
 * small: these decode them when asked, on any thread. */
Image *convert_item_load_before(const ConvertItem *item, GError **error);
Image *convert_item_load_after(const ConvertItem *item, GError **error);
