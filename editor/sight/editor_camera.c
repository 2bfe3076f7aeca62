#include "editor/sight/editor_camera.h"

#include "formats/map/limits.h"

double editor_camera_preference(const Document *document, const Cell *cell) {
    const Selection *selection = document_selection(document);
    const Sector *sector = cell->sector;
    bool is_selected = selection_contains(selection, item_of_room(sector)) ||
                       selection_contains(selection, (Item){ITEM_SECTOR, sector->record.id, 0});
    return cell->solid->bounds.low.z + (is_selected ? 4.0 * LIMIT_COORDINATE : 0);
}

static Vec3 stand_in(const PlayerSettings *player, const Shape *shape, Vec2 place, double height) {
    double floor_z = shape_floor_height(shape, place);
    double room = shape_ceiling_height(shape, place) - floor_z;
    double headroom = player->height - player->eye;
    return vec3_from_plan(place, floor_z + fmin(height, fmax(room - headroom, room / 2)));
}

bool editor_camera_move(EditorCamera *eye, const Document *document, Vec2 place) {
    const Sector *old = map_sector(document_map(document), eye->sector);
    double height =
        old ? fmax(1, eye->at.z - shape_floor_height(&old->shape, vec3_to_plan(eye->at)))
            : map_player(document_map(document))->eye;
    return editor_camera_stand(eye, document, place, height);
}

bool editor_camera_stand(EditorCamera *eye, const Document *document, Vec2 place, double height) {
    const Map *map = document_map(document);
    const Sector *old = map_sector(map, eye->sector);
    g_autoptr(GPtrArray) sectors = map_list_in_box(map, TABLE_SECTORS, (Box2){place, place});
    EditorCamera best = *eye;
    double best_score = -INFINITY;
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        const Cell *cell = space_cell(document_space(document), sector->record.id);
        Vec3 at = stand_in(map_player(map), &sector->shape, place, height);
        if (!cell->solid || !solid_contains(cell->solid, at) ||
            !filter_shows(document_filter(document), map, sector))
            continue;
        double score = old ? (sector == old) - fabs(at.z - eye->at.z)
                           : editor_camera_preference(document, cell);
        if (score > best_score) {
            best_score = score;
            best.sector = sector->record.id;
            best.at = at;
        }
    }
    *eye = best;
    return best_score > -INFINITY;
}

void editor_camera_face_room(EditorCamera *eye, const Map *map) {
    const Outline *outline = &map_sector(map, eye->sector)->shape.outline;
    Vec2 farthest = {0, 0};
    for (int i = 0; i < outline->count; i++) {
        Vec2 way =
            vec2_subtract(vec2_between(outline->items[i], outline_point(outline, i + 1), 0.5),
                          vec3_to_plan(eye->at));
        farthest = vec2_length(way) > vec2_length(farthest) ? way : farthest;
    }
    eye->yaw = degrees_from_radians(atan2(farthest.y, farthest.x));
    eye->pitch = eye->roll = 0;
}
