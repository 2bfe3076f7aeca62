/* Making, ordering and silencing findings. */
#include "formats/check/inspection.h"

#include "formats/base/error.h"

const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

static void finding_free(gpointer data) {
    Finding *finding = data;
    if (!finding)
        return;
    g_free(finding->problem.id);
    g_free(finding->problem.message);
    record_unref(finding->record);
    record_unref(finding->other);
    g_clear_pointer(&finding->members, g_ptr_array_unref);
    g_free(finding->topic);
    g_free(finding);
}

GPtrArray *finding_array_new(void) {
    return g_ptr_array_new_with_free_func(finding_free);
}

void finding_set_place(Finding *finding, Vec2 place) {
    finding->problem.has_place = true;
    finding->problem.place = place;
}

static void place_in_outline(Finding *finding, const Outline *outline) {
    if (outline->count > 0)
        finding_set_place(finding, outline_centre(outline));
}

static void place_at_end(Finding *finding, const Sector *sector, FaceName face) {
    const Outline *outline = &sector->shape.outline;
    if (face.part == FACE_WALL && face.index < outline->count)
        finding_set_place(finding, vec2_between(outline->items[face.index],
                                                outline_point(outline, face.index + 1), 0.5));
    else
        place_in_outline(finding, outline);
}

static void place_portal(Finding *finding, const Space *space, const Portal *portal) {
    const Opening *opening = space_passage(space, portal->record.id)->forward;
    const Sector *near = map_sector(space_map(space), portal->from.sector);
    const Sector *far = map_sector(space_map(space), portal->to.sector);
    if (opening)
        finding_set_place(finding, vec3_to_plan(polygon_centre(&opening->polygon)));
    else if (near)
        place_at_end(finding, near, portal->from.face);
    else if (far)
        place_at_end(finding, far, portal->to.face);
}

static void attach_record(Finding *finding, const Space *space, const Record *record) {
    finding->record = record_ref(record);
    finding->problem.table = record->table;
    finding->problem.id = g_strdup(record->id);
    finding->problem.line = record->line;
    if (record->table == TABLE_PORTALS)
        place_portal(finding, space, (const Portal *)record);
    else if (record_shape(record))
        place_in_outline(finding, &record_shape(record)->outline);
    else if (record->table != TABLE_TEXTURES)
        finding_set_place(finding, record_bounds(record).low);
}

Finding *report(Inspection *inspection, const char *code, const void *record, const char *format,
                ...) {
    Finding *finding = g_new0(Finding, 1);
    finding->problem =
        (Problem){.code = code, .severity = inspection->check->severity, .table = TABLE_COUNT};
    GString *message = g_string_new(NULL);
    if (record) {
        attach_record(finding, inspection->space, record);
        g_string_printf(message, "%s \"%s\" ", table_noun(finding->problem.table),
                        finding->problem.id);
    }
    va_list values;
    va_start(values, format);
    g_string_append_vprintf(message, format, values);
    va_end(values);
    message->str[0] = g_ascii_toupper(message->str[0]);
    /* The name of something missing can hold a line break, and a message is one line. */
    for (gsize i = 0; i < message->len; i++)
        message->str[i] = g_ascii_iscntrl(message->str[i]) ? '?' : message->str[i];
    finding->problem.message = g_string_free(message, false);
    g_ptr_array_add(inspection->findings, finding);
    return finding;
}

void finding_offer(Finding *finding, const Fix *fix, const void *other) {
    finding->fix = fix;
    finding->problem.fix_label = fix->label;
    finding->problem.fix_is_safe = fix->is_safe;
    finding->other = other ? record_ref(other) : NULL;
}

static char *name_room(const Sector *sector) {
    return g_strconcat(sector->room ? "r" : "s", sector->room ? sector->room : sector->record.id,
                       NULL);
}

void finding_set_rooms(Finding *finding, const Sector *a, const Sector *b) {
    g_autofree char *first = name_room(a), *second = name_room(b);
    bool in_order = strcmp(first, second) < 0;
    finding->topic = g_strjoin("\n", in_order ? first : second, in_order ? second : first, NULL);
}

bool record_silences(const void *record, const char *code) {
    const Record *header = record;
    for (int i = 0; header && i < header->silence.count; i++)
        if (g_str_equal(header->silence.items[i], code))
            return true;
    return false;
}

int compare_record_ids(gconstpointer a, gconstpointer b) {
    return strcmp((*(const Record *const *)a)->id, (*(const Record *const *)b)->id);
}

static int compare_problems(gconstpointer a, gconstpointer b) {
    const Problem *first = *(const Problem *const *)a, *second = *(const Problem *const *)b;
    int order = (int)first->severity - (int)second->severity;
    order = order ? order : (int)first->table - (int)second->table;
    order = order ? order : g_strcmp0(first->id, second->id);
    order = order ? order : strcmp(first->code, second->code);
    return order ? order : strcmp(first->message, second->message);
}

/* A whole-map finding may be older than the map, so this asks the map for the record. */
static bool is_wanted(const Finding *finding, const Map *map, GHashTable *topics) {
    const Problem *problem = &finding->problem;
    const Record *record = finding->record ? map_get(map, problem->table, problem->id) : NULL;
    if ((finding->record && !record) ||
        (problem->severity == SEVERITY_WARNING && record_silences(record, problem->code)))
        return false;
    return !finding->topic ||
           g_hash_table_add(topics, g_strjoin("\n", problem->code, finding->topic, NULL));
}

void findings_settle(GPtrArray *findings, const Map *map) {
    g_ptr_array_sort(findings, compare_problems);
    g_autoptr(GHashTable) topics = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint kept = 0;
    for (guint i = 0; i < findings->len; i++) {
        gpointer finding = findings->pdata[i];
        if (is_wanted(finding, map, topics)) {
            findings->pdata[i] = findings->pdata[kept];
            findings->pdata[kept++] = finding;
        }
    }
    g_ptr_array_set_size(findings, (int)kept);
}

static GPtrArray *list_records_to_silence(const Finding *finding, const Map *map) {
    if (finding->members)
        return g_ptr_array_ref(finding->members);
    if (finding->record->table == TABLE_SECTORS && ((const Sector *)finding->record)->room)
        return map_list_room(map, ((const Sector *)finding->record)->room);
    GPtrArray *records = g_ptr_array_new();
    g_ptr_array_add(records, (gpointer)finding->record);
    return records;
}

bool problem_silence(const Problem *problem, Draft *draft, GError **error) {
    if (problem->severity != SEVERITY_WARNING)
        return error_set(error, ENFILADE_ERROR_REFUSED, "An error cannot be silenced; mend it");
    g_autoptr(GPtrArray) records =
        list_records_to_silence((const Finding *)problem, draft_map(draft));
    for (guint i = 0; i < records->len; i++) {
        const Record *listed = records->pdata[i];
        const Record *record = map_get(draft_map(draft), listed->table, listed->id);
        if (!record || record_silences(record, problem->code))
            continue;
        g_autoptr(Record) copy = record_copy(record, NULL);
        record_add_silence(copy, problem->code);
        draft_put(draft, copy);
    }
    return true;
}
