#include "formats/import/doom/movers.h"

#include "formats/import/doom/specials.h"
#include "formats/map/limits.h"

typedef enum { GOAL_LOWEST, GOAL_HIGHEST, GOAL_NEAREST, GOAL_LOWEST_CEILING, GOAL_OWN } Goal;
typedef enum { MANNER_STAYS, MANNER_RETURNS, MANNER_PERPETUAL } Manner;
enum { DOWN = -1, UP = 1 };

/* The plane goes to the goal among its neighbours' planes, plus `offset`, plus `factor` times an
 * argument. One that returns has its delay as its third argument. */
typedef struct Rule {
    Special special;
    DoomPlaneKind kind;
    int way;
    Manner manner;
    Goal goal;
    int offset, argument, factor;
} Rule;

/* Where several specials move one plane, the first rule here that changes its height is used. */
static const Rule rules[] = {
    {SPECIAL_DOOR_RAISE, DOOM_CEILING, UP, MANNER_RETURNS, GOAL_LOWEST, -4, 0, 0},
    {SPECIAL_DOOR_LOCKED, DOOM_CEILING, UP, MANNER_RETURNS, GOAL_LOWEST, -4, 0, 0},
    {SPECIAL_DOOR_ANIMATED, DOOM_CEILING, UP, MANNER_RETURNS, GOAL_LOWEST, -4, 0, 0},
    {SPECIAL_DOOR_WAIT_RAISE, DOOM_CEILING, UP, MANNER_RETURNS, GOAL_LOWEST, -4, 0, 0},
    {SPECIAL_DOOR_OPEN, DOOM_CEILING, UP, MANNER_STAYS, GOAL_LOWEST, -4, 0, 0},
    {SPECIAL_CEILING_UP_TO_HIGHEST, DOOM_CEILING, UP, MANNER_STAYS, GOAL_HIGHEST, 0, 0, 0},
    {SPECIAL_CEILING_UP_TO_NEAREST, DOOM_CEILING, UP, MANNER_STAYS, GOAL_NEAREST, 0, 0, 0},
    {SPECIAL_CEILING_UP_BY, DOOM_CEILING, UP, MANNER_STAYS, GOAL_OWN, 0, 2, 1},
    {SPECIAL_CEILING_UP_BY_EIGHTS, DOOM_CEILING, UP, MANNER_STAYS, GOAL_OWN, 0, 2, 8},
    {SPECIAL_LIFT_DOWN_LIP, DOOM_FLOOR, DOWN, MANNER_RETURNS, GOAL_LOWEST, 0, 3, 1},
    {SPECIAL_LIFT_DOWN, DOOM_FLOOR, DOWN, MANNER_RETURNS, GOAL_LOWEST, 8, 0, 0},
    {SPECIAL_LIFT_DOWN_BY, DOOM_FLOOR, DOWN, MANNER_RETURNS, GOAL_OWN, 0, 3, -8},
    {SPECIAL_LIFT_UP, DOOM_FLOOR, UP, MANNER_RETURNS, GOAL_HIGHEST, 0, 0, 0},
    {SPECIAL_LIFT_UP_TO_NEAREST, DOOM_FLOOR, UP, MANNER_RETURNS, GOAL_NEAREST, 0, 0, 0},
    {SPECIAL_LIFT_UP_BY, DOOM_FLOOR, UP, MANNER_RETURNS, GOAL_OWN, 0, 3, 8},
    {SPECIAL_LIFT_PERPETUAL_LIP, DOOM_FLOOR, DOWN, MANNER_PERPETUAL, GOAL_LOWEST, 0, 3, 1},
    {SPECIAL_LIFT_PERPETUAL_LIP, DOOM_FLOOR, UP, MANNER_PERPETUAL, GOAL_HIGHEST, 0, 0, 0},
    {SPECIAL_LIFT_PERPETUAL, DOOM_FLOOR, DOWN, MANNER_PERPETUAL, GOAL_LOWEST, 8, 0, 0},
    {SPECIAL_LIFT_PERPETUAL, DOOM_FLOOR, UP, MANNER_PERPETUAL, GOAL_HIGHEST, 0, 0, 0},
    {SPECIAL_FLOOR_DOWN_TO_LOWEST, DOOM_FLOOR, DOWN, MANNER_STAYS, GOAL_LOWEST, 0, 0, 0},
    {SPECIAL_FLOOR_DOWN_AND_CHANGE, DOOM_FLOOR, DOWN, MANNER_STAYS, GOAL_LOWEST, 0, 0, 0},
    {SPECIAL_FLOOR_DOWN_TO_HIGHEST, DOOM_FLOOR, DOWN, MANNER_STAYS, GOAL_HIGHEST, -128, 2, 1},
    {SPECIAL_FLOOR_DOWN_TO_NEAREST, DOOM_FLOOR, DOWN, MANNER_STAYS, GOAL_NEAREST, 0, 0, 0},
    {SPECIAL_FLOOR_DOWN_BY, DOOM_FLOOR, DOWN, MANNER_STAYS, GOAL_OWN, 0, 2, -1},
    {SPECIAL_FLOOR_DOWN_BY_EIGHTS, DOOM_FLOOR, DOWN, MANNER_STAYS, GOAL_OWN, 0, 2, -8},
    {SPECIAL_FLOOR_UP_TO_NEAREST, DOOM_FLOOR, UP, MANNER_STAYS, GOAL_NEAREST, 0, 0, 0},
    {SPECIAL_FLOOR_UP_TO_HIGHEST, DOOM_FLOOR, UP, MANNER_STAYS, GOAL_HIGHEST, 0, 0, 0},
    {SPECIAL_FLOOR_UP_TO_CEILING, DOOM_FLOOR, UP, MANNER_STAYS, GOAL_LOWEST_CEILING, 0, 0, 0},
    {SPECIAL_FLOOR_UP_BY, DOOM_FLOOR, UP, MANNER_STAYS, GOAL_OWN, 0, 2, 1},
    {SPECIAL_FLOOR_UP_BY_EIGHTS, DOOM_FLOOR, UP, MANNER_STAYS, GOAL_OWN, 0, 2, 8},
    {SPECIAL_STAIRS_UP, DOOM_FLOOR, UP, MANNER_STAYS, GOAL_OWN, 0, 2, 1},
};

/* Doom opens the sectors with this tag when a level's last boss dies. */
enum { BOSS_TAG = 666 };
static const DoomLine boss_lines[] = {
    {.special = SPECIAL_FLOOR_DOWN_TO_LOWEST, .arguments = {BOSS_TAG, 8}},
    {.special = SPECIAL_DOOR_OPEN, .arguments = {BOSS_TAG, 16}},
};

typedef struct Planner {
    Level *level;
    IndexLists *lines;
    /* The lines that move something, one for each special. */
    IndexLists *by_tag, *by_sector;
    bool *is_step; /* by sector: a stair has been built through it */
} Planner;

static const Rule *find_rule(int special) {
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        if (rules[i].special == special)
            return &rules[i];
    return NULL;
}

bool special_is_mover(int special) {
    return find_rule(special) != NULL;
}

bool mover_effect(int special, MoverEffect *effect) {
    const Rule *rule = find_rule(special);
    if (!rule || rule->manner == MANNER_PERPETUAL)
        return false;
    *effect = (MoverEffect){rule->kind, rule->way == UP};
    return true;
}

static const DoomLine *find_line(const Level *level, IndexList list, int special) {
    for (int i = 0; i < list.count; i++)
        if (level_line(level, list.items[i])->special == special)
            return level_line(level, list.items[i]);
    return NULL;
}

static const DoomLine *find_trigger(const Planner *planner, int index, int special) {
    const DoomSector *sector = level_sector(planner->level, index);
    const DoomLine *line =
        find_line(planner->level, index_lists_find(planner->by_sector, index), special);
    if (!line)
        line = find_line(planner->level, index_lists_find(planner->by_tag, sector->tag), special);
    if (line || sector->tag != BOSS_TAG || planner->level->has_hexen_specials)
        return line;
    line =
        &boss_lines[doom_sector_is_shut(sector) && sector->planes[DOOM_FLOOR].motion.distance == 0];
    return line->special == special ? line : NULL;
}

/* The sector across one of this one's lines, or NULL. */
static const DoomSector *find_neighbour(const Level *level, int sector, int line_index) {
    const DoomLine *line = level_line(level, line_index);
    int other =
        level_line_sector(level, line, level_line_sector(level, line, DOOM_FRONT) == sector);
    return other == DOOM_NONE || other == sector ? NULL : level_sector(level, other);
}

/* NAN if no neighbour gives one. */
static double find_goal(const Planner *planner, int index, const Rule *rule) {
    double own = level_sector(planner->level, index)->planes[rule->kind].height, best = NAN;
    if (rule->goal == GOAL_OWN)
        return own;
    bool wants_least = rule->goal == GOAL_NEAREST ? rule->way == UP : rule->goal != GOAL_HIGHEST;
    DoomPlaneKind kind = rule->goal == GOAL_LOWEST_CEILING ? DOOM_CEILING : rule->kind;
    IndexList lines = index_lists_find(planner->lines, index);
    for (int i = 0; i < lines.count; i++) {
        const DoomSector *other = find_neighbour(planner->level, index, lines.items[i]);
        /* A door that stands against another would have to wait until that one is open. */
        if (!other || (rule->kind == DOOM_CEILING && doom_sector_is_shut(other)))
            continue;
        double height = other->planes[kind].height;
        if (rule->goal != GOAL_NEAREST || (height - own) * rule->way > 0)
            best = wants_least ? fmin(best, height) : fmax(best, height);
    }
    return best;
}

/* Bridges and stairs are wanted, but not floors that rise to seal a way for good. */
static bool seals(const DoomSector *sector, const Rule *rule, double goal) {
    return rule->kind == DOOM_FLOOR && rule->way == UP && rule->manner == MANNER_STAYS &&
           goal + PLAYER_HEIGHT > sector->planes[DOOM_CEILING].z;
}

static void set_travel(DoomSector *sector, const Rule *rule, const DoomLine *line, double goal) {
    DoomPlane *plane = &sector->planes[rule->kind];
    const int *arguments = line->arguments;
    if (isnan(goal) || (goal - plane->height) * rule->way < 1 || fabs(goal) > DOOM_EXTENT ||
        seals(sector, rule, goal))
        return;
    bool stays = rule->manner == MANNER_STAYS || arguments[2] <= 0;
    plane->motion = (PlaneMotion){.distance = goal - plane->height,
                                  .speed = CLAMP(arguments[1], 1, 512) * (TICS_A_SECOND / 8.0),
                                  .wait = stays ? 0 : MIN(arguments[2] * 10.0 / TICS_A_SECOND, 600),
                                  .stays = stays && rule->manner != MANNER_PERPETUAL,
                                  .is_perpetual = rule->manner == MANNER_PERPETUAL,
                                  .tag = arguments[0]};
    plane->motion.wait = round(plane->motion.wait) / 10;
    plane->z = rule->kind == DOOM_CEILING ? goal : MIN(goal, plane->height);
}

/* The next step is behind the first of the step's lines that faces the step and has the same flat
 * beyond. */
static int find_next_step(const Planner *planner, int step) {
    const Level *level = planner->level;
    IndexList lines = index_lists_find(planner->lines, step);
    for (int i = 0; i < lines.count; i++) {
        int next = level_line_sector(level, level_line(level, lines.items[i]), DOOM_BACK);
        if (next == DOOM_NONE || planner->is_step[next])
            continue;
        const DoomPlane *floor = &level_sector(level, next)->planes[DOOM_FLOOR];
        if (floor->flat.name == level_sector(level, step)->planes[DOOM_FLOOR].flat.name &&
            floor->motion.distance == 0 && doom_plane_is_level(floor))
            return next;
    }
    return DOOM_NONE;
}

static void follow_rule(const Planner *planner, int index, const Rule *rule, const DoomLine *line) {
    double rise = (double)rule->factor * line->arguments[rule->argument];
    double goal = find_goal(planner, index, rule) + rule->offset;
    while (index != DOOM_NONE) {
        goal += rise;
        set_travel(level_sector(planner->level, index), rule, line, goal);
        if (rule->special != SPECIAL_STAIRS_UP)
            return;
        planner->is_step[index] = true;
        index = find_next_step(planner, index);
    }
}

/* Doom lights a door's face from the room before it, and mappers leave a door's own light at
 * anything. Here the face takes the door's light. */
static void light_door(const Planner *planner, int index) {
    int least = G_MAXINT, most = G_MININT;
    IndexList lines = index_lists_find(planner->lines, index);
    for (int i = 0; i < lines.count; i++) {
        const DoomSector *other = find_neighbour(planner->level, index, lines.items[i]);
        if (other && !doom_sector_is_shut(other)) {
            least = MIN(least, other->light);
            most = MAX(most, other->light);
        }
    }
    DoomSector *door = level_sector(planner->level, index);
    if (least <= most)
        door->light = CLAMP(door->light, least, most);
}

static void plan_sector(const Planner *planner, int index, ImportSummary *summary) {
    DoomSector *sector = level_sector(planner->level, index);
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        const DoomPlane *plane = &sector->planes[rules[i].kind];
        const DoomLine *line = find_trigger(planner, index, rules[i].special);
        if (!line || plane->motion.distance != 0)
            continue;
        if (doom_plane_is_level(plane))
            follow_rule(planner, index, &rules[i], line);
        else
            import_summary_add(summary, NOTE_LEFT_OUT, "movements of sloped planes", "sector %d",
                               index);
    }
    if (doom_sector_is_shut(sector) && (sector->planes[DOOM_FLOOR].motion.distance != 0 ||
                                        sector->planes[DOOM_CEILING].motion.distance != 0))
        light_door(planner, index);
}

void movers_plan(Level *level, IndexLists *lines, ImportSummary *summary) {
    g_autoptr(IndexLists) by_tag = index_lists_new();
    g_autoptr(IndexLists) by_sector = index_lists_new();
    for (int i = 0; i < (int)level->lines->len; i++) {
        const DoomLine *line = level_line(level, i);
        int tag = line->arguments[0];
        IndexLists *lists = tag ? by_tag : by_sector;
        int key = tag ? tag : level_line_sector(level, line, DOOM_BACK);
        if (special_is_mover(line->special) &&
            !find_line(level, index_lists_find(lists, key), line->special))
            index_lists_add(lists, key, i);
    }
    g_autofree bool *is_step = g_new0(bool, level->sectors->len);
    Planner planner = {level, lines, by_tag, by_sector, is_step};
    for (int i = 0; i < (int)level->sectors->len; i++)
        plan_sector(&planner, i, summary);
}
