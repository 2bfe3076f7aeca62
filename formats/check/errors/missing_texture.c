/* Textures that are named but not there, or that cannot be decoded. */
#include "formats/check/inspection.h"
#include "formats/check/texture_use.h"
#include "formats/texture/png_file.h"

/* A texture whose id differs only in letter case is what was meant. */
static bool replace_missing(const Finding *finding, Draft *draft, G_GNUC_UNUSED GError **error) {
    g_autoptr(GPtrArray) textures = map_list(draft_map(draft), TABLE_TEXTURES);
    const char *match = NULL;
    for (guint i = 0; !match && i < textures->len; i++) {
        const Record *texture = textures->pdata[i];
        match = g_ascii_strcasecmp(texture->id, finding->topic) == 0 ? texture->id : NULL;
    }
    texture_replace(draft, finding->topic, match);
    return true;
}

static bool remove_texture(const Finding *finding, Draft *draft, G_GNUC_UNUSED GError **error) {
    texture_replace(draft, finding->record->id, NULL);
    draft_remove(draft, TABLE_TEXTURES, finding->record->id);
    return true;
}

static const Fix fix_replace_missing = {N_("Repaint"), false, replace_missing};
static const Fix fix_remove_texture = {N_("Remove"), false, remove_texture};

typedef struct Visit {
    Inspection *inspection;
    const Record *record;
    const char *last; /* neighbouring surfaces mostly share a texture */
} Visit;

static void inspect_surface(Surface *surface, void *data) {
    Visit *visit = data;
    if (!surface->texture || g_strcmp0(surface->texture, visit->last) == 0)
        return;
    visit->last = surface->texture;
    if (map_texture(visit->inspection->map, surface->texture))
        return;
    Finding *finding = report(visit->inspection, "missing-texture", visit->record,
                              "uses the texture \"%s\", which the map does not have; import it, or "
                              "repaint all that uses it",
                              surface->texture);
    finding->topic = g_strdup(surface->texture);
    finding_offer(finding, &fix_replace_missing, NULL);
}

static void inspect_surfaces(Inspection *inspection, const void *record) {
    record_visit_surfaces(record, inspect_surface, &(Visit){inspection, record, NULL});
}

static void inspect_texture(Inspection *inspection, const void *record) {
    const Texture *texture = record;
    gsize size = 0;
    g_autofree guchar *data = g_base64_decode(texture->png, &size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Image) image = png_file_decode(data, size, &error);
    if (!image)
        finding_offer(report(inspection, "bad-texture", texture,
                             "cannot be decoded (%s); import it again or remove it",
                             error->message),
                      &fix_remove_texture, NULL);
}

const Check missing_texture_check = {
    {"missing-texture", "bad-texture"},
    SEVERITY_ERROR,
    .inspect = {[TABLE_SECTORS] = inspect_surfaces,
                [TABLE_PORTALS] = inspect_surfaces,
                [TABLE_OBJECTS] = inspect_surfaces,
                [TABLE_TEXTURES] = inspect_texture},
};
