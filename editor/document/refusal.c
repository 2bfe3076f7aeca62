#include "editor/document/refusal.h"

#include <glib/gi18n.h>

static const struct {
    const char *code;
    const char *reason;
    const char *reason_for_object; /* if it differs */
} REASONS[] = {
    {"self-intersecting", N_("Walls would cross."), N_("The object's sides would cross.")},
    {"not-convex", N_("Walls would cross."), N_("An object cannot have a dent in its outline.")},
    {"clockwise", N_("The room would be inside out."), N_("The object would be inside out.")},
    {"degenerate", N_("A room would have no width."), N_("The object would have no width.")},
    {"no-volume", N_("The floor would reach the ceiling."), N_("The object would have no height.")},
    {"empty-opening", .reason = N_("A portal would be left with no opening. Move or delete it "
                                   "first.")},
    {"overlapping-openings", .reason = N_("Two portals would overlap. Move or delete one first.")},
    {"not-touching", .reason = N_("A doorway would join faces that do not touch. Only a "
                                  "non-Euclidean portal can do that.")},
    {"bad-window", .reason = N_("An opening must be convex, and have some area.")},
    {"dangling-link", .reason = N_("Something would lead to a room, a face or a marker that does "
                                   "not exist.")},
    {"marker-outside", .reason = N_("A marker would be outside its room.")},
    {"object-outside", .reason = N_("An object would be outside its room.")},
    {"no-start", .reason = N_("The map needs a start. Drag it, or place it with the Marker tool.")},
    {"missing-texture", .reason = N_("A surface would use a texture that the map does not have.")},
    {"bad-texture", .reason = N_("A texture's picture is damaged, and cannot be read.")},
};

const char *refusal_explain(const Problem *error) {
    for (gsize i = 0; i < G_N_ELEMENTS(REASONS); i++) {
        if (g_str_equal(REASONS[i].code, error->code)) {
            bool is_object = error->table == TABLE_OBJECTS && REASONS[i].reason_for_object;
            return _(is_object ? REASONS[i].reason_for_object : REASONS[i].reason);
        }
    }
    return error->message;
}
