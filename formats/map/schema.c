#include "formats/map/schema.h"

#include "formats/map/limits.h"
#include "formats/map/player_settings.h"
#include "formats/map/rules.h"
#include "formats/texture/palette.h"

/* clang-format would give each member of a long row a line of its own. */
// clang-format off
#define KEY(name, kind, place) .key = (name), .type = (kind), .offset = (place)
#define MEMBER(owner, member, kind) KEY(#member, kind, offsetof(owner, member))
#define RECORD_FIELDS \
    {MEMBER(Record, silence, FIELD_LIST), .item = &text_item}, \
    {MEMBER(Record, properties, FIELD_JSON)}
#define END {0}

#define SURFACE_MEMBER(member, kind) MEMBER(Surface, member, kind)
#define SURFACE_FIELDS \
    {SURFACE_MEMBER(texture, FIELD_TEXT)}, \
    {SURFACE_MEMBER(scale, FIELD_PAIR)}, \
    {SURFACE_MEMBER(offset, FIELD_PAIR)}, \
    {SURFACE_MEMBER(turn, FIELD_NUMBER)}, \
    {SURFACE_MEMBER(scroll, FIELD_PAIR)}, \
    {SURFACE_MEMBER(sky, FIELD_FLAG)}, \
    {SURFACE_MEMBER(bright, FIELD_FLAG)}

#define SHAPE_MEMBER(base, member) KEY(#member, FIELD_LIST, (base) + offsetof(Shape, member))
#define SHAPE_FIELDS(base) \
    {SHAPE_MEMBER(base, outline), .item = &corner_item, .high = LIMIT_POINTS, .required = true}, \
    {SHAPE_MEMBER(base, floor), .item = &cap_item, .low = 1, .high = LIMIT_PLANES, .required = true}, \
    {SHAPE_MEMBER(base, ceiling), .item = &cap_item, .low = 1, .high = LIMIT_PLANES, .required = true}, \
    {SHAPE_MEMBER(base, walls), .item = &wall_item, .high = LIMIT_POINTS, .blank_is_default = true}

#define TWO_ENDED (1U << PORTAL_NORMAL | 1U << PORTAL_NON_EUCLIDEAN)

static const Field text_item = {.type = FIELD_TEXT};
static const Field pair_item = {.type = FIELD_PAIR};
static const Field corner_item = {.type = FIELD_PAIR, .low = -LIMIT_COORDINATE, .high = LIMIT_COORDINATE};
static const Field waypoint_item = {.type = FIELD_TRIPLE, .low = -2 * LIMIT_COORDINATE, .high = 2 * LIMIT_COORDINATE};

/* A band and a cap start with their surface, so the same offsets serve. */
static const Field band_fields[] = {
    {MEMBER(Band, above, FIELD_NUMBER), .required = true},
    SURFACE_FIELDS,
    END};
static const Band band_defaults = {.surface.scale = {1, 1}};
static const Schema band_schema = {sizeof(Band), &band_defaults, band_fields, rules_verify_plain_surface};
static const Field band_item = {.type = FIELD_GROUP, .schema = &band_schema};

static const Field surface_fields[] = {
    SURFACE_FIELDS,
    {SURFACE_MEMBER(bands, FIELD_LIST), .item = &band_item},
    END};
static const Surface surface_defaults = {.scale = {1, 1}};
const Schema surface_schema = {sizeof(Surface), &surface_defaults, surface_fields, rules_verify_surface};
static const Field wall_item = {.type = FIELD_GROUP, .schema = &surface_schema};

static const Field cap_fields[] = {
    {MEMBER(Cap, z, FIELD_NUMBER), .required = true},
    {MEMBER(Cap, slope, FIELD_PAIR)},
    SURFACE_FIELDS,
    END};
static const Cap cap_defaults = {.surface.scale = {1, 1}};
static const Schema cap_schema = {sizeof(Cap), &cap_defaults, cap_fields, rules_verify_plain_surface};
static const Field cap_item = {.type = FIELD_GROUP, .schema = &cap_schema};

static const Field shape_fields[] = {SHAPE_FIELDS(0), END};
const Schema shape_schema = {sizeof(Shape), NULL, shape_fields, NULL};

static const Field sector_fields[] = {
    {MEMBER(Sector, room, FIELD_TEXT)},
    SHAPE_FIELDS(offsetof(Sector, shape)),
    {MEMBER(Sector, light, FIELD_NUMBER), .high = 255},
    RECORD_FIELDS,
    END};
static const Sector sector_defaults = {.light = 255};

static const Field end_fields[] = {
    {MEMBER(PortalEnd, sector, FIELD_TEXT), .required = true},
    {MEMBER(PortalEnd, face, FIELD_FACE), .required = true},
    {MEMBER(PortalEnd, anchor, FIELD_PAIR), .presence = offsetof(PortalEnd, has_anchor)},
    END};
static const Schema end_schema = {sizeof(PortalEnd), NULL, end_fields, NULL};

static const Field landing_fields[] = {{KEY("marker", FIELD_TEXT, 0), .required = true}, END};
static const Schema landing_schema = {sizeof(char *), NULL, landing_fields, NULL};

static const char *const portal_kinds[] = {"normal", "non-euclidean", "mirror", "teleporter", NULL};
static const Field portal_fields[] = {
    {MEMBER(Portal, kind, FIELD_CHOICE), .choices = portal_kinds, .required = true},
    {MEMBER(Portal, from, FIELD_GROUP), .schema = &end_schema, .required = true},
    {MEMBER(Portal, to, FIELD_GROUP), .schema = &end_schema, .required = true, .kinds = TWO_ENDED},
    {KEY("to", FIELD_GROUP, offsetof(Portal, marker)), .schema = &landing_schema, .required = true,
     .kinds = 1U << PORTAL_TELEPORTER},
    {MEMBER(Portal, window, FIELD_LIST), .item = &pair_item, .high = LIMIT_POINTS,
     .presence = offsetof(Portal, has_window)},
    {MEMBER(Portal, one_way, FIELD_FLAG)},
    {MEMBER(Portal, scale, FIELD_NUMBER), .low = 1.0 / LIMIT_SCALE, .high = LIMIT_SCALE,
     .kinds = 1U << PORTAL_NON_EUCLIDEAN},
    {MEMBER(Portal, turn, FIELD_NUMBER), .kinds = 1U << PORTAL_NON_EUCLIDEAN},
    {MEMBER(Portal, veil, FIELD_POINTER), .schema = &surface_schema},
    {MEMBER(Portal, back_veil, FIELD_POINTER), .schema = &surface_schema},
    {MEMBER(Portal, solid, FIELD_FLAG)},
    RECORD_FIELDS,
    END};
static const Portal portal_defaults = {.scale = 1};

static const char *const triggers[] = {"always", "near", "use", NULL};
static const Field motion_fields[] = {
    {MEMBER(Motion, trigger, FIELD_CHOICE), .choices = triggers},
    {MEMBER(Motion, path, FIELD_LIST), .item = &waypoint_item, .high = LIMIT_POINTS},
    {MEMBER(Motion, speed, FIELD_NUMBER), .high = 4096},
    {MEMBER(Motion, wait, FIELD_NUMBER), .high = LIMIT_NUMBER},
    {MEMBER(Motion, loop, FIELD_FLAG)},
    {MEMBER(Motion, stay, FIELD_FLAG)},
    {MEMBER(Motion, spin, FIELD_NUMBER), .low = -3600, .high = 3600},
    {MEMBER(Motion, pivot, FIELD_PAIR), .low = -LIMIT_COORDINATE, .high = LIMIT_COORDINATE,
     .presence = offsetof(Motion, has_pivot)},
    {MEMBER(Motion, reach, FIELD_NUMBER), .high = LIMIT_REACH},
    {MEMBER(Motion, group, FIELD_TEXT)},
    END};
static const Motion motion_defaults = {.speed = 64, .wait = 2, .reach = 64};
const Schema motion_schema = {sizeof(Motion), &motion_defaults, motion_fields, NULL};

static const Field object_fields[] = {
    {MEMBER(Object, sector, FIELD_TEXT), .required = true},
    SHAPE_FIELDS(offsetof(Object, shape)),
    {MEMBER(Object, motion, FIELD_POINTER), .schema = &motion_schema},
    RECORD_FIELDS,
    END};
static const Object object_defaults = {0};

static const Field light_fields[] = {
    {MEMBER(Light, sector, FIELD_TEXT), .required = true},
    {MEMBER(Light, at, FIELD_TRIPLE), .required = true},
    {MEMBER(Light, radius, FIELD_NUMBER), .high = 16384},
    {MEMBER(Light, brightness, FIELD_NUMBER), .high = 16},
    {MEMBER(Light, colour, FIELD_COLOUR)},
    RECORD_FIELDS,
    END};
static const Light light_defaults = {.radius = 256, .brightness = 1, .colour = 0xffffff};

static const Field marker_fields[] = {
    {MEMBER(Marker, sector, FIELD_TEXT), .required = true},
    {MEMBER(Marker, at, FIELD_TRIPLE), .required = true},
    {MEMBER(Marker, yaw, FIELD_NUMBER)},
    RECORD_FIELDS,
    END};
static const Marker marker_defaults = {0};

static const char *const dithers[] = {"none", "diffusion", "ordered", NULL};
static const Field texture_fields[] = {
    {MEMBER(Texture, png, FIELD_TEXT), .required = true},
    {MEMBER(Texture, source, FIELD_TEXT)},
    {MEMBER(Texture, dither, FIELD_CHOICE), .choices = dithers, .since = 2},
    RECORD_FIELDS,
    END};
static const Texture texture_defaults = {0};

static const Field palette_options_fields[] = {
    {MEMBER(PaletteOptions, size, FIELD_WHOLE), .high = PALETTE_MOST_COLOURS, .since = 2},
    {MEMBER(PaletteOptions, pinned, FIELD_WHOLE), .high = PALETTE_MOST_COLOURS, .since = 2},
    END};
static const PaletteOptions palette_options_defaults = {0};
const Schema palette_options_schema = {sizeof(PaletteOptions), &palette_options_defaults, palette_options_fields, NULL};

static const Field player_fields[] = {
    {MEMBER(PlayerSettings, radius, FIELD_NUMBER), .low = 1, .high = 512, .since = 2},
    {MEMBER(PlayerSettings, height, FIELD_NUMBER), .low = 2, .high = 1024, .since = 2},
    {MEMBER(PlayerSettings, eye, FIELD_NUMBER), .low = 1, .high = 1024, .since = 2},
    {MEMBER(PlayerSettings, step, FIELD_NUMBER), .high = 1024, .since = 2},
    {MEMBER(PlayerSettings, speed, FIELD_NUMBER), .low = 1, .high = 2048, .since = 2},
    {MEMBER(PlayerSettings, fly, FIELD_FLAG), .since = 2},
    END};
static const PlayerSettings player_defaults = PLAYER_DEFAULTS;
const Schema player_schema = {sizeof(PlayerSettings), &player_defaults, player_fields, rules_verify_player};

static const Schema table_schemas[TABLE_COUNT] = {
    [TABLE_SECTORS] = {sizeof(Sector), &sector_defaults, sector_fields, rules_verify_sector},
    [TABLE_PORTALS] = {sizeof(Portal), &portal_defaults, portal_fields, rules_verify_portal},
    [TABLE_OBJECTS] = {sizeof(Object), &object_defaults, object_fields, rules_verify_object},
    [TABLE_LIGHTS] = {sizeof(Light), &light_defaults, light_fields, NULL},
    [TABLE_MARKERS] = {sizeof(Marker), &marker_defaults, marker_fields, NULL},
    [TABLE_TEXTURES] = {sizeof(Texture), &texture_defaults, texture_fields, rules_verify_texture},
};
// clang-format on

const Schema *schema_of_table(Table table) {
    return &table_schemas[table];
}

bool player_settings_equal(const PlayerSettings *a, const PlayerSettings *b) {
    return schema_equal(&player_schema, a, b);
}

const char *portal_kind_name(PortalKind kind) {
    return portal_kinds[kind];
}
