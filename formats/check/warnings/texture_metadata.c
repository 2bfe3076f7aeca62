/* Image files in the map that carry metadata, such as Exif. */
#include "formats/check/check_context.h"
#include "formats/convert/original.h"

static bool strip(const ProblemDetails *details, Draft *draft, G_GNUC_UNUSED GError **error) {
    g_autoptr(Texture) bare = texture_strip_metadata((const Texture *)details->record);
    draft_put(draft, bare);
    return true;
}

static const Fix fix_strip = {N_("Strip Metadata"), true, strip};

static void check_texture(CheckContext *context, const void *texture) {
    g_autoptr(Texture) bare = texture_strip_metadata(texture);
    if (bare)
        problem_offer_fix(
            check_report(context, "texture-metadata", texture,
                         "holds metadata, which can tell whoever gets the map where its image "
                         "was taken, by whom and with what; strip it"),
            &fix_strip, NULL);
}

const Check texture_metadata_check = {
    {"texture-metadata"},
    SEVERITY_WARNING,
    .check_record = {[TABLE_TEXTURES] = check_texture},
};
