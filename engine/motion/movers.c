#include "engine/motion/movers.h"

#include "engine/motion/player.h"
#include "engine/motion/timetable.h"

/* Movers that run together; one with no `group` has one to itself. */
typedef struct MoverGroup {
    char *name;
    GPtrArray *members; /* their Movers */
    int unshown_slot;   /* its place in that list, or -1 */
    Timetable timetable;
    MoverProgress progress;
    double since; /* when `progress` held */
    bool is_held; /* it does not leave the far end in the tick after that */
    double approached, blocked;
} MoverGroup;

typedef struct Mover {
    const Object *object; /* a reference */
    const Body *body;
    MoverGroup *group;
    guint slot; /* among the group's members */
} Mover;

struct Movers {
    const Space *space;
    double now;
    GHashTable *by_id;  /* owns the Movers */
    GPtrArray *by_body; /* the same, by Body.index; stale for other bodies */
    GHashTable *groups; /* the set that owns the Groups */
    GHashTable *named;  /* from a name to its MoverGroup */
    GPtrArray *unshown; /* the Groups whose poses the world may not have */
    double shown;       /* the time of the poses that it has; NaN if they have changed since */
    double longest_reach[TRIGGER_USE + 1];
};

static void free_mover(void *data) {
    Mover *mover = data;
    record_unref(mover->object);
    g_free(mover);
}

static void free_group(void *data) {
    MoverGroup *group = data;
    g_ptr_array_unref(group->members);
    g_free(group->name);
    g_free(group);
}

static void mark_unshown(Movers *movers, MoverGroup *group) {
    movers->shown = NAN;
    if (group->unshown_slot >= 0)
        return;
    group->unshown_slot = (int)movers->unshown->len;
    g_ptr_array_add(movers->unshown, group);
}

static void mark_shown(Movers *movers, MoverGroup *group) {
    if (group->unshown_slot < 0)
        return;
    MoverGroup *last = movers->unshown->pdata[movers->unshown->len - 1];
    g_ptr_array_remove_index_fast(movers->unshown, (guint)group->unshown_slot);
    last->unshown_slot = group->unshown_slot;
    group->unshown_slot = -1;
}

static void leave_group(const Mover *mover) {
    GPtrArray *members = mover->group->members;
    ((Mover *)members->pdata[members->len - 1])->slot = mover->slot;
    g_ptr_array_remove_index_fast(members, mover->slot);
}

static MoverGroup *find_or_add_group(Movers *movers, const char *name) {
    MoverGroup *group = name ? g_hash_table_lookup(movers->named, name) : NULL;
    if (group)
        return group;
    group = g_new0(MoverGroup, 1);
    group->name = g_strdup(name);
    group->members = g_ptr_array_new();
    group->unshown_slot = -1;
    /* Groups are listed as they are made, so that showing them reads memory in order. */
    mark_unshown(movers, group);
    g_hash_table_add(movers->groups, group);
    if (name)
        g_hash_table_insert(movers->named, group->name, group);
    return group;
}

/* Brings one id up to date, and adds the groups that it leaves and joins to `altered`. */
static void update_mover(Movers *movers, const char *id, GHashTable *altered) {
    const Object *object = map_object(space_map(movers->space), id);
    Mover *mover = g_hash_table_lookup(movers->by_id, id);
    if (mover && record_equal(mover->object, object)) {
        mark_unshown(movers, mover->group);
        return;
    }
    if (mover) {
        g_hash_table_add(altered, mover->group);
        leave_group(mover);
        g_hash_table_remove(movers->by_id, id);
    }
    if (!object || !object->motion)
        return;
    mover = g_new(Mover, 1);
    const Body *body = space_body(movers->space, id);
    MoverGroup *group = find_or_add_group(movers, object->motion->group);
    *mover = (Mover){record_ref(object), body, group, group->members->len};
    if (body->index >= movers->by_body->len)
        g_ptr_array_set_size(movers->by_body, (int)body->index + 1);
    movers->by_body->pdata[body->index] = mover;
    g_hash_table_insert(movers->by_id, object->record.id, mover);
    g_ptr_array_add(group->members, mover);
    g_hash_table_add(altered, mover->group);
    double *reach = &movers->longest_reach[object->motion->trigger];
    *reach = MAX(*reach, object->motion->reach);
}

static void set_progress(Movers *movers, MoverGroup *group, MoverProgress progress) {
    group->progress = progress;
    group->is_held = false;
    group->since = movers->now;
    mark_unshown(movers, group);
}

static void restart_group(void *key, G_GNUC_UNUSED void *value, void *data) {
    Movers *movers = data;
    MoverGroup *group = key;
    if (group->members->len == 0) {
        if (group->name)
            g_hash_table_remove(movers->named, group->name);
        mark_shown(movers, group);
        g_hash_table_remove(movers->groups, group);
        return;
    }
    group->timetable = (Timetable){0};
    for (guint i = 0; i < group->members->len; i++)
        timetable_include(&group->timetable, ((Mover *)group->members->pdata[i])->object->motion);
    set_progress(movers, group, (MoverProgress){.is_running = group->timetable.repeats});
    group->approached = group->blocked = -INFINITY;
}

Movers *movers_new(const Space *space) {
    Movers *movers = g_new(Movers, 1);
    *movers = (Movers){.space = space,
                       .by_id = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_mover),
                       .by_body = g_ptr_array_new(),
                       .groups = g_hash_table_new_full(NULL, NULL, free_group, NULL),
                       .named = g_hash_table_new(g_str_hash, g_str_equal),
                       .unshown = g_ptr_array_new(),
                       .longest_reach = {-1, -1, -1}};
    g_autoptr(GHashTable) altered = g_hash_table_new(NULL, NULL);
    for (guint index = 0; index < space_body_capacity(space); index++) {
        const Body *body = space_body_at(space, index);
        if (body && body->object->motion)
            update_mover(movers, body->object->record.id, altered);
    }
    g_hash_table_foreach(altered, restart_group, movers);
    return movers;
}

void movers_free(Movers *movers) {
    g_ptr_array_unref(movers->unshown);
    g_hash_table_unref(movers->named);
    g_hash_table_unref(movers->groups);
    g_ptr_array_unref(movers->by_body);
    g_hash_table_unref(movers->by_id);
    g_free(movers);
}

void movers_follow_change(Movers *movers) {
    g_autoptr(GHashTable) altered = g_hash_table_new(NULL, NULL);
    GHashTableIter touched;
    g_hash_table_iter_init(&touched, space_touched(movers->space, TABLE_OBJECTS));
    for (void *id; g_hash_table_iter_next(&touched, &id, NULL);)
        update_mover(movers, id, altered);
    g_hash_table_foreach(altered, restart_group, movers);
}

guint movers_count(const Movers *movers) {
    return g_hash_table_size(movers->by_id);
}

double movers_time(const Movers *movers) {
    return movers->now;
}

void movers_set_time(Movers *movers, double seconds) {
    movers->now = seconds;
}

static MoverGroup *group_of(const Movers *movers, const Body *body) {
    const Mover *mover = movers->by_body->pdata[body->index];
    return mover->group;
}

static MoverProgress find_progress(const Movers *movers, const MoverGroup *group, double ago) {
    double seconds = MAX(0, movers->now - ago - group->since);
    if (!group->is_held)
        return timetable_advance(&group->timetable, group->progress, seconds);
    Timetable holding = group->timetable;
    holding.stays = true;
    MoverProgress progress =
        timetable_advance(&holding, group->progress, MIN(seconds, TICK_SECONDS));
    seconds -= TICK_SECONDS;
    return seconds > TICK_SECONDS / 1000 ? timetable_advance(&group->timetable, progress, seconds)
                                         : progress;
}

Transform movers_pose(const Movers *movers, const Body *body, double ago) {
    if (!body->object->motion)
        return TRANSFORM_IDENTITY;
    const MoverGroup *group = group_of(movers, body);
    return timetable_pose(&group->timetable, find_progress(movers, group, ago), body->object);
}

void movers_show(Movers *movers, World *world, double ago) {
    if (movers->shown == movers->now - ago)
        return;
    movers->shown = movers->now - ago;
    for (guint i = movers->unshown->len; i-- > 0;) {
        MoverGroup *group = movers->unshown->pdata[i];
        MoverProgress progress = find_progress(movers, group, ago);
        for (guint j = 0; j < group->members->len; j++) {
            const Mover *mover = group->members->pdata[j];
            Transform pose = timetable_pose(&group->timetable, progress, mover->object);
            world_set_pose(world, mover->body, &pose);
        }
        if (!progress.is_running)
            mark_shown(movers, group);
    }
}

double movers_longest_reach(const Movers *movers, Trigger trigger) {
    return movers->longest_reach[trigger];
}

/* Returns false if it is on its way out or at the far end already. */
static bool set_out(Movers *movers, MoverGroup *group) {
    MoverProgress progress = find_progress(movers, group, 0);
    if (progress.is_running &&
        (!timetable_is_returning(&group->timetable, progress) || group->timetable.loops))
        return false;
    progress = timetable_turn_back(&group->timetable, progress);
    progress.is_running = true;
    set_progress(movers, group, progress);
    return true;
}

bool movers_use(Movers *movers, const Body *body) {
    MoverGroup *group = group_of(movers, body);
    const Timetable *timetable = &group->timetable;
    MoverProgress progress = find_progress(movers, group, 0);
    if (!timetable->stays || !timetable_is_at_far_end(timetable, progress))
        return set_out(movers, group);
    progress.phase = nextafter(timetable->out + timetable->wait, INFINITY);
    set_progress(movers, group, progress);
    return true;
}

void movers_approach(Movers *movers, const Body *body, bool is_ridden) {
    MoverGroup *group = group_of(movers, body);
    bool has_just_come = movers->now - group->approached > 1.5 * TICK_SECONDS;
    group->approached = movers->now;
    /* A rider that is carried past one of the group's switches does not turn it back. */
    if (is_ridden && (!has_just_come || find_progress(movers, group, 0).is_running))
        return;
    MoverProgress progress = find_progress(movers, group, 0);
    if (progress.is_running && !timetable_is_returning(&group->timetable, progress)) {
        /* A group that is running is on the list of those to show already. */
        group->progress = progress;
        group->since = movers->now;
    } else {
        set_out(movers, group);
        set_progress(movers, group, find_progress(movers, group, 0));
    }
    group->is_held = true;
}

void movers_block(Movers *movers, const Body *body) {
    MoverGroup *group = group_of(movers, body);
    if (group->blocked == movers->now)
        return;
    group->blocked = movers->now;
    MoverProgress progress = find_progress(movers, group, TICK_SECONDS);
    set_progress(movers, group, timetable_turn_back(&group->timetable, progress));
}
