#include "formats/import/doom/specials.h"

#include "formats/import/doom/movers.h"

/* Stands for the line's tag among the arguments. */
enum { TAG = -1 };

enum { SLOW = 8, NORMAL = 16, FAST = 32, TURBO = 64, DOOR_TICS = 150, LIFT_TICS = 105 };
enum { SPECIAL_3D_FLOOR = 160, FIRST_SCRIPT = 80, LAST_SCRIPT = 85, SPECIAL_SCRIPT_ALWAYS = 226 };

/* How the player sets a line off. A shot counts as use. */
enum { BY_CROSSING, BY_USE, OTHERWISE, WAY_COUNT };

/* Doom's and Boom's numbers, and ZDoom's for that format. Keys are not asked for. */
static const struct {
    int numbers[WAY_COUNT][9];
    Special special;
    int arguments[DOOM_ARGUMENTS];
} translations[] = {
    {{{0}, {1, 26, 27, 28}}, SPECIAL_DOOR_RAISE, {0, NORMAL, DOOR_TICS}},
    {{{0}, {117}}, SPECIAL_DOOR_RAISE, {0, TURBO, DOOR_TICS}},
    {{{0}, {31, 32, 33, 34}}, SPECIAL_DOOR_OPEN, {0, NORMAL}},
    {{{0}, {118}}, SPECIAL_DOOR_OPEN, {0, TURBO}},
    {{{4, 90}, {29, 63}}, SPECIAL_DOOR_RAISE, {TAG, NORMAL, DOOR_TICS}},
    {{{105, 108}, {111, 114}}, SPECIAL_DOOR_RAISE, {TAG, TURBO, DOOR_TICS}},
    {{{2, 86}, {46, 61, 103}}, SPECIAL_DOOR_OPEN, {TAG, NORMAL}},
    {{{106, 109}, {99, 112, 115, 133, 134, 135, 136, 137}}, SPECIAL_DOOR_OPEN, {TAG, TURBO}},
    {{{40, 151}, {166, 186}}, SPECIAL_CEILING_UP_TO_HIGHEST, {TAG, SLOW}},
    {{{10, 88}, {21, 62}}, SPECIAL_LIFT_DOWN_LIP, {TAG, FAST, LIFT_TICS}},
    {{{120, 121}, {122, 123}}, SPECIAL_LIFT_DOWN_LIP, {TAG, TURBO, LIFT_TICS}},
    {{{53, 87}, {162, 181}}, SPECIAL_LIFT_PERPETUAL_LIP, {TAG, SLOW, LIFT_TICS}},
    {{{37, 38, 82, 84}, {23, 60, 159, 177}}, SPECIAL_FLOOR_DOWN_TO_LOWEST, {TAG, SLOW}},
    {{{19, 83}, {45, 102}}, SPECIAL_FLOOR_DOWN_TO_HIGHEST, {TAG, SLOW, 128}},
    {{{36, 98}, {70, 71}}, SPECIAL_FLOOR_DOWN_TO_HIGHEST, {TAG, FAST, 136}},
    {{{219, 220}, {221, 222}}, SPECIAL_FLOOR_DOWN_TO_NEAREST, {TAG, SLOW}},
    {{{119, 128}, {18, 69}}, SPECIAL_FLOOR_UP_TO_NEAREST, {TAG, SLOW}},
    {{{129, 130}, {131, 132}}, SPECIAL_FLOOR_UP_TO_NEAREST, {TAG, FAST}},
    {{{22, 95}, {20, 47, 68}}, SPECIAL_FLOOR_UP_TO_NEAREST, {TAG, SLOW / 2}},
    {{{5, 91}, {24, 64, 101}}, SPECIAL_FLOOR_UP_TO_CEILING, {TAG, SLOW}},
    {{{58, 59, 92, 93}, {160, 161, 179, 180}}, SPECIAL_FLOOR_UP_BY, {TAG, SLOW, 24}},
    {{{143, 148}, {15, 66}}, SPECIAL_FLOOR_UP_BY, {TAG, SLOW / 2, 24}},
    {{{144, 149}, {14, 67}}, SPECIAL_FLOOR_UP_BY, {TAG, SLOW / 2, 32}},
    {{{142, 147}, {140, 178}}, SPECIAL_FLOOR_UP_BY, {TAG, SLOW, 512}},
    {{{8, 256}, {7, 258}}, SPECIAL_STAIRS_UP, {TAG, SLOW / 4, 8}},
    {{{100, 257}, {127, 259}}, SPECIAL_STAIRS_UP, {TAG, FAST, 16}},
    {{{39, 97, 207, 208}, {174, 195, 209, 210}}, SPECIAL_TELEPORT, {0, TAG}},
    {{[OTHERWISE] = {125, 126, 268, 269}}, SPECIAL_TELEPORT, {0, TAG}},
    {{[OTHERWISE] = {48}}, SPECIAL_SCROLL_LEFT, {64}},
    {{[OTHERWISE] = {85}}, SPECIAL_SCROLL_RIGHT, {64}},
    {{[OTHERWISE] = {336}}, SPECIAL_MIRROR, {0}},
    {{[OTHERWISE] = {340}}, SPECIAL_PLANE_ALIGN, {1, 0}},
    {{[OTHERWISE] = {341}}, SPECIAL_PLANE_ALIGN, {0, 1}},
    {{[OTHERWISE] = {342}}, SPECIAL_PLANE_ALIGN, {1, 1}},
    {{[OTHERWISE] = {343}}, SPECIAL_PLANE_ALIGN, {2, 0}},
    {{[OTHERWISE] = {344}}, SPECIAL_PLANE_ALIGN, {0, 2}},
    {{[OTHERWISE] = {345}}, SPECIAL_PLANE_ALIGN, {2, 2}},
    {{[OTHERWISE] = {346}}, SPECIAL_PLANE_ALIGN, {2, 1}},
    {{[OTHERWISE] = {347}}, SPECIAL_PLANE_ALIGN, {1, 2}},
};

static void set_mover(DoomLine *line, Special special, int third, int fourth) {
    line->special = special;
    line->arguments[2] = third;
    line->arguments[3] = fourth;
}

/* Boom packs a mover's choices into the bits of its number; ZDoom's generic specials have the same
 * choices as arguments. */
static void unpack_boom(DoomLine *line) {
    enum { LIFTS = 0x3400, LOCKED = 0x3800, DOORS = 0x3c00, CEILINGS = 0x4000, FLOORS = 0x6000 };
    enum { END = 0x8000, BY_PUSHING = 3, BY_24 = 6 };
    static const int door_eighths[] = {8, 34, 69, 240}, lift_eighths[] = {8, 24, 40, 80};
    int bits = line->number, *arguments = line->arguments;
    if (bits < LIFTS || bits >= END)
        return;
    line->is_crossed = (bits >> 1 & 3) == BY_CROSSING;
    line->is_used = !line->is_crossed;
    if ((bits >> 1 & 3) == BY_PUSHING)
        arguments[0] = 0;
    arguments[1] = (bits < CEILINGS ? NORMAL : SLOW) << (bits >> 3 & 3);
    if (bits >= CEILINGS) {
        int target = bits >> 7 & 7;
        set_mover(line, bits >= FLOORS ? SPECIAL_GENERIC_FLOOR : SPECIAL_GENERIC_CEILING,
                  target == BY_24 ? 24 : 32, target >= BY_24 ? 0 : target + 1);
        arguments[4] = bits >> 3 & 8;
    } else if (bits >= DOORS) {
        set_mover(line, SPECIAL_GENERIC_DOOR, bits >> 5 & 3, door_eighths[bits >> 8 & 3]);
    } else if (bits >= LOCKED) {
        set_mover(line, SPECIAL_GENERIC_DOOR, bits >> 5 & 1, door_eighths[1]);
    } else {
        set_mover(line, SPECIAL_GENERIC_LIFT, lift_eighths[bits >> 6 & 3], (bits >> 8 & 3) + 1);
    }
}

static bool is_listed(const int *numbers, int number) {
    while (*numbers && *numbers != number)
        numbers++;
    return *numbers;
}

static void translate_doom(DoomLine *line) {
    int tag = line->arguments[0];
    line->special = SPECIAL_UNKNOWN;
    unpack_boom(line);
    for (gsize i = 0; i < G_N_ELEMENTS(translations); i++) {
        for (int way = 0; way < WAY_COUNT; way++) {
            if (!is_listed(translations[i].numbers[way], line->number))
                continue;
            line->special = translations[i].special;
            line->is_crossed = way == BY_CROSSING;
            line->is_used = way == BY_USE;
            for (int j = 0; j < DOOM_ARGUMENTS; j++)
                line->arguments[j] =
                    translations[i].arguments[j] == TAG ? tag : translations[i].arguments[j];
        }
    }
}

static int tics_from_eighths(int eighths) {
    return CLAMP(eighths, 0, G_MAXINT16) * TICS_A_SECOND / 8;
}

/* Those that close or crush stay as they are and so are left out. */
static void simplify_generic(DoomLine *line) {
    /* By target: a distance, or the highest, lowest or nearest neighbour. */
    static const Special floors[] = {SPECIAL_FLOOR_DOWN_BY, SPECIAL_FLOOR_DOWN_TO_HIGHEST,
                                     SPECIAL_FLOOR_DOWN_TO_LOWEST, SPECIAL_FLOOR_DOWN_TO_NEAREST};
    static const Special risers[] = {SPECIAL_FLOOR_UP_BY, SPECIAL_FLOOR_UP_TO_HIGHEST,
                                     SPECIAL_UNKNOWN, SPECIAL_FLOOR_UP_TO_NEAREST,
                                     SPECIAL_FLOOR_UP_TO_CEILING};
    static const Special ceilings[] = {SPECIAL_CEILING_UP_BY, SPECIAL_CEILING_UP_TO_HIGHEST,
                                       SPECIAL_DOOR_OPEN, SPECIAL_CEILING_UP_TO_NEAREST};
    static const Special lifts[] = {SPECIAL_LIFT_UP_BY, SPECIAL_LIFT_DOWN_LIP,
                                    SPECIAL_LIFT_DOWN_LIP, SPECIAL_LIFT_DOWN_LIP,
                                    SPECIAL_LIFT_PERPETUAL_LIP};
    const int *arguments = line->arguments;
    guint target = (guint)arguments[3];
    bool rises = arguments[4] & 8;
    int door_kind = arguments[2] & 63;
    if (line->special == SPECIAL_GENERIC_DOOR && door_kind <= 1)
        set_mover(line, door_kind ? SPECIAL_DOOR_OPEN : SPECIAL_DOOR_RAISE,
                  tics_from_eighths(arguments[3]), 0);
    else if (line->special == SPECIAL_GENERIC_LIFT && target < G_N_ELEMENTS(lifts))
        set_mover(line, lifts[target], tics_from_eighths(arguments[2]), target ? 0 : arguments[4]);
    else if (line->special == SPECIAL_GENERIC_FLOOR && !rises && target < G_N_ELEMENTS(floors))
        set_mover(line, floors[target], target ? 128 : arguments[2], 0);
    else if (line->special == SPECIAL_GENERIC_FLOOR && rises && target < G_N_ELEMENTS(risers))
        set_mover(line, risers[target], arguments[2], 0);
    else if (line->special == SPECIAL_GENERIC_CEILING && rises && target < G_N_ELEMENTS(ceilings))
        set_mover(line, ceilings[target], arguments[2], 0);
}

void special_translate(DoomLine *line, bool is_hexen) {
    line->special = line->number;
    if (!is_hexen && line->number != 0)
        translate_doom(line);
    simplify_generic(line);
}

int special_line_id(int special, const int *arguments) {
    switch (special) {
    case SPECIAL_LINE_ID:
        return arguments[0] + 256 * arguments[4];
    case SPECIAL_LINE_PORTAL:
        return arguments[1];
    case SPECIAL_PLANE_ALIGN:
        return arguments[2];
    default:
        return 0;
    }
}

Vec2 special_scroll(const DoomLine *line) {
    static const Vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    if (line->special < SPECIAL_SCROLL_LEFT || line->special > SPECIAL_SCROLL_DOWN)
        return (Vec2){0};
    return vec2_scale(ways[line->special - SPECIAL_SCROLL_LEFT],
                      line->arguments[0] * (TICS_A_SECOND / 64.0));
}

/* NULL for a special that the importer deals with. */
static const char *name_what_is_lost(const DoomLine *line) {
    int special = line->special;
    if (special_is_teleport(special))
        return doom_line_is_for_player(line) ? NULL
                                             : "teleporter lines that the player cannot set off";
    if (special == SPECIAL_NONE || special == SPECIAL_LINE_ID || special == SPECIAL_MIRROR ||
        special == SPECIAL_PLANE_ALIGN || special == SPECIAL_PLANE_COPY ||
        special_is_portal(special) || special_is_mover(special) ||
        (special >= SPECIAL_SCROLL_LEFT && special <= SPECIAL_SCROLL_DOWN))
        return NULL;
    if (special == SPECIAL_3D_FLOOR)
        return "3D floors";
    if ((special >= FIRST_SCRIPT && special <= LAST_SCRIPT) || special == SPECIAL_SCRIPT_ALWAYS)
        return "lines that run scripts";
    return "other line specials, such as exits, lights and crushers";
}

void specials_summarise(const Level *level, ImportSummary *summary) {
    for (int i = 0; i < (int)level->lines->len; i++) {
        const char *what = name_what_is_lost(level_line(level, i));
        if (what)
            import_summary_add(summary, NOTE_LEFT_OUT, what, "special %d",
                               level_line(level, i)->number);
    }
    for (int i = 0; i < (int)level->sectors->len; i++) {
        if (level_sector(level, i)->special != 0)
            import_summary_add(summary, NOTE_LEFT_OUT,
                               "sector specials, such as damage, secrets and blinking lights",
                               "special %d", level_sector(level, i)->special);
    }
}
