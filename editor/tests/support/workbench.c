#include "editor/tests/support/workbench.h"

#include "editor/tools/pick.h"
#include "editor/tools/select_tool.h"

Workbench *workbench_new(Map *map) {
    Workbench *bench = g_new0(Workbench, 1);
    bench->document = document_new(map, NULL);
    bench->toolbox = toolbox_new(bench->document);
    bench->map = map;
    bench->first_text = fixture_map_text(map);
    return bench;
}

void workbench_free(Workbench *bench) {
    toolbox_free(bench->toolbox);
    g_autofree char *last_text = fixture_map_text(bench->map);
    int steps = 0;
    for (; history_last_done(document_history(bench->document)); steps++)
        document_undo(bench->document);
    g_autofree char *undone = fixture_map_text(bench->map);
    g_assert_cmpstr(undone, ==, bench->first_text);
    while (steps-- > 0)
        document_redo(bench->document);
    g_autofree char *redone = fixture_map_text(bench->map);
    g_assert_cmpstr(redone, ==, last_text);
    document_free(bench->document);
    g_clear_error(&bench->refusal);
    g_free(bench->first_text);
    g_free(bench);
}

void workbench_use(Workbench *bench, const char *tool, int mode) {
    toolbox_choose(bench->toolbox, tool);
    toolbox_choose_mode(bench->toolbox, mode);
}

static Pointer pointer_at(Vec2 at) {
    return (Pointer){.at = at, .pixel_size = 1};
}

void workbench_click(Workbench *bench, double x, double y) {
    g_clear_error(&bench->refusal);
    toolbox_press(bench->toolbox, pointer_at((Vec2){x, y}), &bench->refusal);
    toolbox_release(bench->toolbox, pointer_at((Vec2){x, y}), NULL);
}

/* A drag moves a room only if it is selected. */
static void select_room_first(Workbench *bench, Vec2 at) {
    Pointer pointer = pointer_at(at);
    pointer.filter = document_filter(bench->document);
    Item part = pick_item(document_space(bench->document), &pointer);
    if (g_str_equal(bench->toolbox->tool->name, "select") &&
        bench->toolbox->context.mode == SELECT_ROOMS && part.kind == ITEM_SECTOR)
        select_tool_aim(&bench->toolbox->context, pointer);
}

void workbench_hold(Workbench *bench, Vec2 from, Vec2 to) {
    select_room_first(bench, from);
    toolbox_press(bench->toolbox, pointer_at(from), NULL);
    toolbox_motion(bench->toolbox, pointer_at(vec2_between(from, to, 0.5)), NULL);
    toolbox_motion(bench->toolbox, pointer_at(to), NULL);
}

void workbench_pull(Workbench *bench, Vec2 from, Vec2 to) {
    workbench_hold(bench, from, to);
    g_clear_error(&bench->refusal);
    toolbox_release(bench->toolbox, pointer_at(to), &bench->refusal);
}

void workbench_drag(Workbench *bench, Vec2 from, Vec2 to) {
    toolbox_choose(bench->toolbox, "select");
    workbench_pull(bench, from, to);
}

FaceBench *face_bench_new(Toolbox *main_toolbox) {
    FaceBench *face = g_new0(FaceBench, 1);
    face->toolbox = toolbox_new_for_tool(main_toolbox->context.document, &face_tool,
                                         &main_toolbox->context.grid, &face->viewed);
    return face;
}

void face_bench_free(FaceBench *face) {
    toolbox_free(face->toolbox);
    viewed_face_clear(&face->viewed);
    g_free(face);
}

void workbench_use_face(Workbench *bench, FaceBench *face, FaceMode mode, Vec2 from, Vec2 to) {
    g_clear_error(&bench->refusal);
    toolbox_choose_mode(face->toolbox, (int)mode);
    toolbox_press(face->toolbox, pointer_at(from), &bench->refusal);
    toolbox_motion(face->toolbox, pointer_at(vec2_between(from, to, 0.5)), NULL);
    toolbox_motion(face->toolbox, pointer_at(to), NULL);
    toolbox_release(face->toolbox, pointer_at(to), bench->refusal ? NULL : &bench->refusal);
}

const void *workbench_selected(const Workbench *bench) {
    return item_record(selection_only(document_selection(bench->document)), bench->map);
}

void workbench_draw(Workbench *bench, const Vec2 *points, int count) {
    workbench_use(bench, "draw", 0);
    for (int i = 0; i <= count; i++)
        workbench_click(bench, points[i % count].x, points[i % count].y);
}

void workbench_draw_box(Workbench *bench, double west, double south, double east, double north) {
    workbench_draw(bench, (Vec2[]){{west, south}, {east, south}, {east, north}, {west, north}}, 4);
}

void workbench_sketch(Workbench *bench, const char *tool, int mode, Vec2 from, Vec2 to) {
    workbench_use(bench, tool, mode);
    toolbox_reset(bench->toolbox);
    workbench_click(bench, from.x, from.y);
    workbench_click(bench, to.x, to.y);
}

void workbench_set_option(Workbench *bench, const char *label, double value) {
    const Tool *tool = bench->toolbox->tool;
    ToolContext *context = &bench->toolbox->context;
    for (int i = 0; i < tool->option_count; i++) {
        if (g_str_equal(tool->options[i].label, label) &&
            tool_option_shows(&tool->options[i], context->mode)) {
            context->options[i] = value;
            return;
        }
    }
    g_assert_not_reached();
}

void workbench_type(Workbench *bench, const char *text) {
    for (; *text; text++)
        g_assert_true(toolbox_type(bench->toolbox, *text));
    g_clear_error(&bench->refusal);
    toolbox_key(bench->toolbox, TOOL_KEY_CONFIRM, &bench->refusal);
}

const Sector *workbench_sector_at(const Workbench *bench, double x, double y) {
    Pointer pointer = pointer_at((Vec2){x, y});
    return pick_sector(bench->map, &pointer);
}

double workbench_area(const Workbench *bench) {
    double area = 0;
    MapCursor cursor = map_cursor(bench->map, TABLE_SECTORS);
    for (const Sector *sector; (sector = map_cursor_next(&cursor));)
        area += outline_area(&sector->shape.outline);
    return area;
}

const char *workbench_first_gap(const Workbench *bench) {
    g_autoptr(GPtrArray) problems = check_space(document_space(bench->document));
    for (guint i = 0; i < problems->len; i++) {
        const char *code = ((const Problem *)problems->pdata[i])->code;
        if (g_strv_contains((const char *[]){"unlinked", "near-miss", "unreachable", NULL}, code))
            return code;
    }
    return NULL;
}

const char *workbench_first_error(const Workbench *bench) {
    const GPtrArray *problems = document_problems(bench->document);
    const Problem *first = problems->len > 0 ? problems->pdata[0] : NULL;
    return first && first->severity == SEVERITY_ERROR ? first->code : NULL;
}
