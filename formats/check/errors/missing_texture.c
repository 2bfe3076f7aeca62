/* Textures that are named but not there, or that cannot be decoded. */
#include "formats/check/check_context.h"
#include "formats/check/texture_use.h"
#include "formats/map/references.h"
#include "formats/texture/png_file.h"

/* A texture whose id differs only in letter case is what was meant. */
static bool replace_missing(const ProblemDetails *details, Draft *draft,
                            G_GNUC_UNUSED GError **error) {
    g_autoptr(GPtrArray) textures = map_list(draft_map(draft), TABLE_TEXTURES);
    const char *match = NULL;
    for (guint i = 0; !match && i < textures->len; i++) {
        const Record *texture = textures->pdata[i];
        match = g_ascii_strcasecmp(texture->id, details->topic) == 0 ? texture->id : NULL;
    }
    texture_replace(draft, details->topic, match);
    return true;
}

static bool remove_texture(const ProblemDetails *details, Draft *draft,
                           G_GNUC_UNUSED GError **error) {
    texture_replace(draft, details->record->id, NULL);
    draft_remove(draft, TABLE_TEXTURES, details->record->id);
    return true;
}

static const Fix fix_replace_missing = {N_("Repaint"), false, replace_missing};
static const Fix fix_remove_texture = {N_("Remove"), false, remove_texture};

typedef struct Visit {
    CheckContext *context;
    const Record *record;
    const char *last; /* neighbouring surfaces mostly share a texture */
} Visit;

static void check_reference(const Field *field, char **id, void *data) {
    Visit *visit = data;
    if (field->target != TABLE_TEXTURES || g_strcmp0(*id, visit->last) == 0)
        return;
    visit->last = *id;
    if (map_texture(visit->context->map, *id))
        return;
    ProblemDetails *details =
        check_report(visit->context, "missing-texture", visit->record,
                     "uses the texture \"%s\", which the map does not have; import it, or "
                     "repaint all that uses it",
                     *id);
    details->topic = g_strdup(*id);
    problem_offer_fix(details, &fix_replace_missing, NULL);
}

static void check_references(CheckContext *context, const void *record) {
    record_visit_references(record, check_reference, &(Visit){context, record, NULL});
}

static void check_texture(CheckContext *context, const void *record) {
    const Texture *texture = record;
    gsize size = 0;
    g_autofree guchar *data = g_base64_decode(texture->png, &size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Image) image = png_file_decode(data, size, &error);
    if (!image)
        problem_offer_fix(check_report(context, "bad-texture", texture,
                                       "cannot be decoded (%s); import it again or remove it",
                                       error->message),
                          &fix_remove_texture, NULL);
}

const Check missing_texture_check = {
    {"missing-texture", "bad-texture"},
    SEVERITY_ERROR,
    .check_record = {[TABLE_TEXTURES] = check_texture},
    .check_any_record = check_references,
};
