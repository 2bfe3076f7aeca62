/* Opens normal portals between sectors that touch. */
#include "formats/carve/carve.h"
#include "formats/carve/shared_face.h"
#include "formats/geometry/tolerance.h"

static bool ends_match(const PortalEnd *a, const PortalEnd *b) {
    return g_strcmp0(a->sector, b->sector) == 0 && face_name_equal(a->face, b->face);
}

/* A portal between the same faces counts even if it is faulty: mending it is left to the user. */
static bool faces_are_linked(const Map *map, const PortalEnd *from, const PortalEnd *to) {
    g_autoptr(GPtrArray) dependents = map_list_dependents(map, TABLE_SECTORS, from->sector);
    for (guint i = 0; i < dependents->len; i++) {
        const Portal *portal = dependents->pdata[i];
        if (((const Record *)dependents->pdata[i])->table == TABLE_PORTALS &&
            ((ends_match(&portal->from, from) && ends_match(&portal->to, to)) ||
             (ends_match(&portal->from, to) && ends_match(&portal->to, from))))
            return true;
    }
    return false;
}

bool shared_face_link(Draft *draft, const Sector *near, const Sector *far,
                      const SharedFace *shared) {
    const Map *map = draft_map(draft);
    PortalEnd from = {.sector = near->record.id,
                      .face = shape_face_name(&near->shape, shared->face)};
    PortalEnd to = {.sector = far->record.id,
                    .face = shape_face_name(&far->shape, shared->far_face)};
    if (faces_are_linked(map, &from, &to) ||
        opening_is_taken(map, near, shared->face, &shared->opening) ||
        opening_is_taken(map, far, shared->far_face, &shared->opening))
        return false;
    g_autofree char *id = draft_new_id(draft, TABLE_PORTALS, "link");
    g_autoptr(Portal) portal = record_new(TABLE_PORTALS, id);
    portal->kind = PORTAL_NORMAL;
    portal->from = from;
    portal->from.sector = g_strdup(from.sector);
    portal->to = to;
    portal->to.sector = g_strdup(to.sector);
    draft_put(draft, portal);
    return true;
}

static int link_to(Draft *draft, const Sector *near, const Solid *near_solid, const Sector *far) {
    g_autoptr(Solid) far_solid = far && far != near ? solid_new(&far->shape, NULL, NULL) : NULL;
    if (!far_solid)
        return 0;
    g_autoptr(GArray) shared_faces = shared_face_list((OpeningSide){&near->shape, near_solid},
                                                      (OpeningSide){&far->shape, far_solid});
    int opened = 0;
    for (guint i = 0; shared_faces && i < shared_faces->len; i++)
        opened += shared_face_link(draft, near, far, &g_array_index(shared_faces, SharedFace, i));
    return opened;
}

int carve_link_pair(Draft *draft, const char *sector_id, const char *other_id) {
    const Map *map = draft_map(draft);
    const Sector *sector = map_sector(map, sector_id);
    g_autoptr(Solid) solid = sector ? solid_new(&sector->shape, NULL, NULL) : NULL;
    return solid ? link_to(draft, sector, solid, map_sector(map, other_id)) : 0;
}

void carve_link_sector(Draft *draft, const char *sector_id) {
    const Map *map = draft_map(draft);
    const Sector *sector = map_sector(map, sector_id);
    g_autoptr(Solid) solid = sector ? solid_new(&sector->shape, NULL, NULL) : NULL;
    if (!solid)
        return;
    g_autoptr(GPtrArray) nearby =
        map_list_in_box(map, TABLE_SECTORS, box2_grow(record_bounds(sector), TOLERANCE_ON));
    /* Where overlapping spaces compete for a face, the sector's own room comes first. */
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < nearby->len; i++) {
            const Sector *other = nearby->pdata[i];
            bool shares_room = sector->room && g_strcmp0(sector->room, other->room) == 0;
            if (shares_room == (pass == 0))
                link_to(draft, sector, solid, other);
        }
    }
}
