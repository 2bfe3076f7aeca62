/* Image files in the map that tell more than their pictures. */
#include "formats/check/inspection.h"
#include "formats/convert/original.h"

static bool strip(const Finding *finding, Draft *draft, G_GNUC_UNUSED GError **error) {
    g_autoptr(Texture) bare = texture_strip_metadata((const Texture *)finding->record);
    draft_put(draft, bare);
    return true;
}

static const Fix fix_strip = {N_("Strip Metadata"), true, strip};

static void inspect_texture(Inspection *inspection, const void *texture) {
    g_autoptr(Texture) bare = texture_strip_metadata(texture);
    if (bare)
        finding_offer(report(inspection, "texture-metadata", texture,
                             "holds metadata, which can tell whoever gets the map where its image "
                             "was taken, by whom and with what; strip it"),
                      &fix_strip, NULL);
}

const Check texture_metadata_check = {
    {"texture-metadata"},
    SEVERITY_WARNING,
    .inspect = {[TABLE_TEXTURES] = inspect_texture},
};
