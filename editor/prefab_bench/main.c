/* enfilade-prefab-bench: puts 200 turned copies of the library's chair in a hall, edits one of
 * them, and prints as JSON the median processor time of each kind of edit, checks and all. */
#include "editor/edit/reshape/transform.h"
#include "editor/kit/build/styles.h"
#include "editor/kit/pieces/piece.h"
#include "editor/tools/toolbox.h"
#include "formats/map/groups.h"

#include <time.h>

enum { COPIES = 200, COLUMNS = 20, SPACING = 64, TRIALS = 9 };

typedef void BenchEdit(Draft *draft, const Group *group);

static Map *make_hall(void) {
    Kit *kit = kit_new("Two hundred chairs");
    ROOM(kit, "hall", &style_green, BOX(0, 0, 0, 1408, 768, 160));
    kit_start(kit, AT(32, 32, 0, 45));
    for (int i = 0; i < COPIES; i++) {
        div_t cell = div(i, COLUMNS);
        PLACE(kit, "chair", AT(96 + SPACING * cell.rem, 96 + SPACING * cell.quot, 0, 7 * i));
    }
    return kit_finish(kit);
}

static void shift_parts(Draft *draft, const Group *group, guint most) {
    g_autoptr(GPtrArray) members = group_list_members(draft_map(draft), group->record.id);
    g_autoptr(Selection) parts = selection_new();
    for (guint i = 0; i < MIN(members->len, most); i++)
        selection_add(parts, (Item){ITEM_OBJECT, ((const Record *)members->pdata[i])->id, 0});
    edit_transform(draft, parts, placement_shift((Vec2){1, 0}), true);
}

static void move_one_part(Draft *draft, const Group *group) {
    shift_parts(draft, group, 1);
}

static void move_all_parts(Draft *draft, const Group *group) {
    shift_parts(draft, group, G_MAXUINT);
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double time_edit(Document *document, BenchEdit *edit) {
    double times[TRIALS];
    for (int i = 0; i < TRIALS; i++) {
        clock_t start = clock();
        g_autoptr(GError) error = NULL;
        g_autoptr(Draft) draft = document_draft(document);
        edit(draft, document_open_group(document));
        if (!document_commit(document, draft, "Edit", NULL, &error))
            g_error("%s", error->message);
        times[i] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        g_assert(history_last_done(document_history(document))->change->entries->len >= COPIES);
    }
    qsort(times, TRIALS, sizeof *times, compare_times);
    return times[TRIALS / 2];
}

int main(void) {
    g_autoptr(Document) document = document_new(make_hall(), NULL);
    g_autoptr(Toolbox) toolbox = toolbox_new(document);
    g_autoptr(GPtrArray) groups = map_list(document_map(document), TABLE_GROUPS);
    document_enter_group(document, ((const Record *)groups->pdata[0])->id);
    double one_part = time_edit(document, move_one_part);
    g_print("{\"objects\": %u, \"one_part_ms\": %.1f, \"all_parts_ms\": %.1f}\n",
            map_count(document_map(document), TABLE_OBJECTS), one_part,
            time_edit(document, move_all_parts));
    return 0;
}
