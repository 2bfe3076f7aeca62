#include "formats/map/schema.h"

#include "formats/map/limits.h"
#include "formats/map/map_settings.h"
#include "formats/map/rules.h"

/* clang-format would give each member of a long row a line of its own. */
// clang-format off
#define KEY(name, kind, place) .key = (name), .type = (kind), .offset = (place)
#define MEMBER(owner, member, kind) KEY(#member, kind, offsetof(owner, member))
#define REFERENCE(owner, member, table, rule) \
    MEMBER(owner, member, FIELD_REFERENCE), .target = (table), .on_delete = (rule)
#define SECTOR_FIELD(owner) {REFERENCE(owner, sector, TABLE_SECTORS, ON_DELETE_CASCADE), .required = true}
#define ASSET_FIELDS \
    {MEMBER(Record, silence, FIELD_LIST), .item = &text_item, .help = "The codes of warnings that are meant"}, \
    {MEMBER(Record, properties, FIELD_JSON), .help = "Anything; it is kept as it is"}
#define RECORD_FIELDS \
    {REFERENCE(Record, group, TABLE_GROUPS, ON_DELETE_CLEAR), .since = 2}, \
    {MEMBER(Record, part, FIELD_TEXT), .since = 2, .help = "Its name in every copy of its group; by default its id"}, \
    ASSET_FIELDS
#define END {0}

#define SURFACE_MEMBER(member, kind) MEMBER(Surface, member, kind)
#define SURFACE_FIELDS \
    {REFERENCE(Surface, texture, TABLE_TEXTURES, ON_DELETE_KEEP)}, \
    {SURFACE_MEMBER(scale, FIELD_PAIR), .help = "Units a texel across and down; negative flips", \
     .keywords = "{\"items\": {\"not\": {\"const\": 0}}}"}, \
    {SURFACE_MEMBER(offset, FIELD_PAIR), .help = "Texels across and down"}, \
    {SURFACE_MEMBER(turn, FIELD_NUMBER), .help = "Degrees, counter-clockwise"}, \
    {SURFACE_MEMBER(scroll, FIELD_PAIR), .help = "Texels a second"}, \
    {SURFACE_MEMBER(sky, FIELD_FLAG)}, \
    {SURFACE_MEMBER(bright, FIELD_FLAG), .help = "Ignores light and distance"}

#define SHAPE_MEMBER(base, member) KEY(#member, FIELD_LIST, (base) + offsetof(Shape, member))
#define SHAPE_FIELDS(base) \
    {SHAPE_MEMBER(base, outline), .item = &corner_item, .high = LIMIT_POINTS, .required = true, \
     .help = "Convex and counter-clockwise"}, \
    {SHAPE_MEMBER(base, floor), .item = &cap_item, .low = 1, .high = LIMIT_PLANES, .required = true}, \
    {SHAPE_MEMBER(base, ceiling), .item = &cap_item, .low = 1, .high = LIMIT_PLANES, .required = true}, \
    {SHAPE_MEMBER(base, walls), .item = &wall_item, .high = LIMIT_POINTS, .blank_is_default = true, \
     .help = "One for each side of the outline"}

#define TWO_ENDED (1U << PORTAL_NORMAL | 1U << PORTAL_NON_EUCLIDEAN)

static const Field text_item = {.type = FIELD_TEXT};
static const Field pair_item = {.type = FIELD_PAIR};
static const Field corner_item = {.type = FIELD_PAIR, .low = -LIMIT_COORDINATE, .high = LIMIT_COORDINATE};
static const Field waypoint_item = {.type = FIELD_TRIPLE, .low = -2 * LIMIT_COORDINATE, .high = 2 * LIMIT_COORDINATE};

/* A band and a cap start with their surface, so the same offsets serve. */
static const Field band_fields[] = {
    {MEMBER(Band, above, FIELD_NUMBER), .required = true, .help = "Repaints the wall from this height up"},
    SURFACE_FIELDS,
    END};
static const Band band_defaults = {.surface.scale = {1, 1}};
static const Schema band_schema = {sizeof(Band), &band_defaults, band_fields, rules_verify_plain_surface, "band"};
static const Field band_item = {.type = FIELD_GROUP, .schema = &band_schema};

static const Field surface_fields[] = {
    SURFACE_FIELDS,
    {SURFACE_MEMBER(bands, FIELD_LIST), .item = &band_item,
     .help = "In rising order; on walls and their veils only"},
    END};
static const Surface surface_defaults = {.scale = {1, 1}};
const Schema surface_schema = {sizeof(Surface), &surface_defaults, surface_fields, rules_verify_surface, "surface"};
static const Field wall_item = {.type = FIELD_GROUP, .schema = &surface_schema};

static const Field cap_fields[] = {
    {MEMBER(Cap, z, FIELD_NUMBER), .required = true, .help = "The height at x = y = 0"},
    {MEMBER(Cap, slope, FIELD_PAIR), .help = "The rise for each unit of x and of y"},
    SURFACE_FIELDS,
    END};
static const Cap cap_defaults = {.surface.scale = {1, 1}};
static const Schema cap_schema = {sizeof(Cap), &cap_defaults, cap_fields, rules_verify_plain_surface, "plane"};
static const Field cap_item = {.type = FIELD_GROUP, .schema = &cap_schema};

static const Field shape_fields[] = {SHAPE_FIELDS(0), END};
const Schema shape_schema = {sizeof(Shape), NULL, shape_fields, NULL, "shape"};

static const Field sector_fields[] = {
    {MEMBER(Sector, room, FIELD_TEXT), .help = "A name shared by the pieces of one room"},
    SHAPE_FIELDS(offsetof(Sector, shape)),
    {MEMBER(Sector, light, FIELD_NUMBER), .high = 255},
    RECORD_FIELDS,
    END};
static const Sector sector_defaults = {.light = 255};

static const Field end_fields[] = {
    SECTOR_FIELD(PortalEnd),
    {MEMBER(PortalEnd, face, FIELD_FACE), .required = true},
    {MEMBER(PortalEnd, anchor, FIELD_PAIR), .presence = offsetof(PortalEnd, has_anchor),
     .help = "The origin of the frame: [distance along, z] on a wall, or else [x, y]"},
    END};
static const Schema end_schema = {sizeof(PortalEnd), NULL, end_fields, NULL, "end"};

static const Field landing_fields[] = {
    {KEY("marker", FIELD_REFERENCE, 0), .target = TABLE_MARKERS, .on_delete = ON_DELETE_CASCADE, .required = true},
    END};
static const Schema landing_schema = {sizeof(char *), NULL, landing_fields, NULL, "landing"};

static const char *const portal_kinds[] = {"normal", "non-euclidean", "mirror", "teleporter", NULL};
static const Field portal_fields[] = {
    {MEMBER(Portal, kind, FIELD_CHOICE), .choices = portal_kinds, .required = true},
    {MEMBER(Portal, from, FIELD_GROUP), .schema = &end_schema, .required = true},
    {MEMBER(Portal, to, FIELD_GROUP), .schema = &end_schema, .required = true, .kinds = TWO_ENDED},
    {KEY("to", FIELD_GROUP, offsetof(Portal, marker)), .schema = &landing_schema, .required = true,
     .kinds = 1U << PORTAL_TELEPORTER},
    {MEMBER(Portal, window, FIELD_LIST), .item = &pair_item, .high = LIMIT_POINTS,
     .presence = offsetof(Portal, has_window), .help = "Convex and counter-clockwise, in the frame of from"},
    {MEMBER(Portal, one_way, FIELD_FLAG), .help = "Opens from only"},
    {MEMBER(Portal, scale, FIELD_NUMBER), .low = 1.0 / LIMIT_SCALE, .high = LIMIT_SCALE,
     .kinds = 1U << PORTAL_NON_EUCLIDEAN},
    {MEMBER(Portal, turn, FIELD_NUMBER), .kinds = 1U << PORTAL_NON_EUCLIDEAN},
    {MEMBER(Portal, veil, FIELD_POINTER), .schema = &surface_schema},
    {MEMBER(Portal, back_veil, FIELD_POINTER), .schema = &surface_schema},
    {MEMBER(Portal, solid, FIELD_FLAG), .help = "Seen through, never crossed"},
    RECORD_FIELDS,
    END};
static const Portal portal_defaults = {.scale = 1};

static const char *const triggers[] = {"always", "near", "use", NULL};
static const Field motion_fields[] = {
    {MEMBER(Motion, trigger, FIELD_CHOICE), .choices = triggers},
    {MEMBER(Motion, path, FIELD_LIST), .item = &waypoint_item, .high = LIMIT_POINTS,
     .help = "Offsets from the pose at rest"},
    {MEMBER(Motion, speed, FIELD_NUMBER), .high = 4096, .help = "Units a second"},
    {MEMBER(Motion, wait, FIELD_NUMBER), .high = LIMIT_NUMBER, .help = "Seconds at each end"},
    {MEMBER(Motion, loop, FIELD_FLAG), .help = "Goes from the last point straight on to rest"},
    {MEMBER(Motion, stay, FIELD_FLAG), .help = "Stays at the far end until it is used again"},
    {MEMBER(Motion, spin, FIELD_NUMBER), .low = -3600, .high = 3600,
     .help = "Degrees a second, counter-clockwise"},
    {MEMBER(Motion, pivot, FIELD_PAIR), .low = -LIMIT_COORDINATE, .high = LIMIT_COORDINATE,
     .presence = offsetof(Motion, has_pivot)},
    {MEMBER(Motion, reach, FIELD_NUMBER), .high = LIMIT_REACH, .help = "How near the player comes to set it off"},
    {MEMBER(Motion, group, FIELD_TEXT), .help = "Movers that share a group move together"},
    END};
static const Motion motion_defaults = {.speed = 64, .wait = 2, .reach = 64};
const Schema motion_schema = {sizeof(Motion), &motion_defaults, motion_fields, NULL, "motion"};

static const char *const sign_frames[] = {"none", "wood", "gilt", "steel", "black", NULL};
static const Field sign_fields[] = {
    {MEMBER(Sign, text, FIELD_TEXT), .help = "Left out for a picture"},
    {MEMBER(Sign, font, FIELD_TEXT), .help = "A font family"},
    {MEMBER(Sign, bold, FIELD_FLAG)},
    {MEMBER(Sign, italic, FIELD_FLAG)},
    {MEMBER(Sign, size, FIELD_NUMBER), .low = 0.25, .high = 256, .help = "Of the type, in units"},
    {MEMBER(Sign, colour, FIELD_COLOUR)},
    {MEMBER(Sign, background, FIELD_COLOUR)},
    {MEMBER(Sign, frame, FIELD_CHOICE), .choices = sign_frames},
    END};
static const Sign sign_defaults = {.size = 7, .colour = 0xffe49a, .background = 0x1c3429, .frame = SIGN_FRAME_GILT};
const Schema sign_schema = {sizeof(Sign), &sign_defaults, sign_fields, NULL, "sign"};

static const Field object_fields[] = {
    SECTOR_FIELD(Object),
    SHAPE_FIELDS(offsetof(Object, shape)),
    {MEMBER(Object, motion, FIELD_POINTER), .schema = &motion_schema},
    {MEMBER(Object, sign, FIELD_POINTER), .schema = &sign_schema, .since = 2,
     .help = "What the editor draws its front from"},
    RECORD_FIELDS,
    END};
static const Object object_defaults = {0};

static const Field light_fields[] = {
    SECTOR_FIELD(Light),
    {MEMBER(Light, at, FIELD_TRIPLE), .required = true},
    {MEMBER(Light, radius, FIELD_NUMBER), .high = 16384, .help = "Where its light has faded to nothing"},
    {MEMBER(Light, brightness, FIELD_NUMBER), .high = 16},
    {MEMBER(Light, colour, FIELD_COLOUR)},
    RECORD_FIELDS,
    END};
static const Light light_defaults = {.radius = 256, .brightness = 1, .colour = 0xffffff};

static const Field marker_fields[] = {
    SECTOR_FIELD(Marker),
    {MEMBER(Marker, at, FIELD_TRIPLE), .required = true, .help = "The feet"},
    {MEMBER(Marker, yaw, FIELD_NUMBER), .help = "Degrees, counter-clockwise from +X"},
    RECORD_FIELDS,
    END};
static const Marker marker_defaults = {0};

static const Field group_fields[] = {
    {MEMBER(Group, name, FIELD_TEXT)},
    {MEMBER(Group, prefab, FIELD_TEXT), .help = "Groups that share it are linked copies"},
    {MEMBER(Group, origin, FIELD_TRIPLE), .help = "Where the group's own origin is"},
    {MEMBER(Group, x_axis, FIELD_PAIR), .help = "Where its own unit of x points"},
    {MEMBER(Group, y_axis, FIELD_PAIR), .help = "Where its own unit of y points; not along x_axis"},
    {MEMBER(Group, z_scale, FIELD_NUMBER), .low = 1.0 / LIMIT_COORDINATE, .high = LIMIT_COORDINATE,
     .help = "The height of its own unit of z"},
    RECORD_FIELDS,
    END};
static const Group group_defaults = {.x_axis = {1, 0}, .y_axis = {0, 1}, .z_scale = 1};

static const char *const dithers[] = {"none", "diffusion", "ordered", NULL};
static const Field texture_fields[] = {
    {MEMBER(Texture, png, FIELD_TEXT), .required = true, .help = "A PNG file in base64",
     .keywords = "{\"pattern\": \"^iVBORw0KGgo\"}"},
    {MEMBER(Texture, source, FIELD_TEXT), .help = "The original image file in base64"},
    {MEMBER(Texture, dither, FIELD_CHOICE), .choices = dithers, .since = 2},
    ASSET_FIELDS,
    END};
static const Texture texture_defaults = {0};

static const Field palette_options_fields[] = {
    {KEY("size", FIELD_WHOLE, offsetof(Palette, options.size)), .high = PALETTE_MOST_COLOURS,
     .help = "The most colours"},
    {KEY("pinned", FIELD_WHOLE, offsetof(Palette, options.pinned)), .high = PALETTE_MOST_COLOURS,
     .help = "So many of the first colours stay"},
    END};
static const Palette palette_defaults = {0};
static const Schema palette_options_schema = {sizeof(Palette), &palette_defaults, palette_options_fields, NULL,
                                              "palette_options"};

static const Field player_fields[] = {
    {MEMBER(PlayerSettings, radius, FIELD_NUMBER), .low = 1, .high = 512},
    {MEMBER(PlayerSettings, height, FIELD_NUMBER), .low = 2, .high = 1024},
    {MEMBER(PlayerSettings, eye, FIELD_NUMBER), .low = 1, .high = 1024},
    {MEMBER(PlayerSettings, step, FIELD_NUMBER), .high = 1024},
    {MEMBER(PlayerSettings, speed, FIELD_NUMBER), .low = 1, .high = 2048},
    {MEMBER(PlayerSettings, fly, FIELD_FLAG)},
    END};
static const PlayerSettings player_defaults = PLAYER_DEFAULTS;
const Schema player_schema = {sizeof(PlayerSettings), &player_defaults, player_fields, rules_verify_player, "player"};

static const Field map_settings_fields[] = {
    {MEMBER(MapSettings, title, FIELD_TEXT)},
    {REFERENCE(MapSettings, start, TABLE_MARKERS, ON_DELETE_CLEAR)},
    {MEMBER(MapSettings, player, FIELD_GROUP), .schema = &player_schema, .since = 2,
     .help = "The eye is no higher than the height, and the step at least 1 lower"},
    {MEMBER(MapSettings, palette, FIELD_PALETTE)},
    {KEY("palette_options", FIELD_POINTER, offsetof(MapSettings, palette)), .schema = &palette_options_schema,
     .extends = true, .since = 2},
    END};
static const MapSettings map_settings_defaults = {.player = PLAYER_DEFAULTS};
const Schema map_settings_schema = {sizeof(MapSettings), &map_settings_defaults, map_settings_fields, NULL, "map"};

const TableSchema table_schemas[TABLE_COUNT] = {
    [TABLE_SECTORS] = {"sectors", {sizeof(Sector), &sector_defaults, sector_fields, rules_verify_sector, "sector"},
                       .shape = offsetof(Sector, shape)},
    [TABLE_PORTALS] = {"portals", {sizeof(Portal), &portal_defaults, portal_fields, rules_verify_portal, "portal"},
                       .sector = offsetof(Portal, from.sector)},
    [TABLE_OBJECTS] = {"objects", {sizeof(Object), &object_defaults, object_fields, rules_verify_object, "object"},
                       .sector = offsetof(Object, sector), .shape = offsetof(Object, shape)},
    [TABLE_LIGHTS] = {"lights", {sizeof(Light), &light_defaults, light_fields, NULL, "light"},
                      .sector = offsetof(Light, sector), .position = offsetof(Light, at),
                      .radius = offsetof(Light, radius)},
    [TABLE_MARKERS] = {"markers", {sizeof(Marker), &marker_defaults, marker_fields, NULL, "marker"},
                       .sector = offsetof(Marker, sector), .position = offsetof(Marker, at),
                       .heading = offsetof(Marker, yaw)},
    [TABLE_GROUPS] = {"groups", {sizeof(Group), &group_defaults, group_fields, rules_verify_group, "group"},
                      .since = 2},
    [TABLE_TEXTURES] = {"textures",
                        {sizeof(Texture), &texture_defaults, texture_fields, rules_verify_texture, "texture"},
                        .is_asset = true},
};
// clang-format on

const Field *map_key_at(size_t offset) {
    const Field *key = map_settings_fields;
    while (key->key && key->offset != offset)
        key++;
    g_assert(key->key);
    return key;
}

bool player_settings_equal(const PlayerSettings *a, const PlayerSettings *b) {
    return schema_equal(&player_schema, a, b);
}

const char *portal_kind_name(PortalKind kind) {
    return portal_kinds[kind];
}
