/* Runs the checks over a whole space. */
#include "formats/check/inspection.h"
#include "formats/check/neighbours.h"
#include "formats/check/routes.h"

void inspect_record(Inspection *inspection, Table table, const void *record) {
    if (table == TABLE_SECTORS)
        inspection->cell = space_cell(inspection->space, ((const Record *)record)->id);
    for (const Check *const *check = check_table; *check; check++) {
        inspection->check = *check;
        if ((*check)->inspect[table])
            (*check)->inspect[table](inspection, record);
    }
}

void inspect_every_record(const Space *space, GPtrArray *findings) {
    g_autoptr(Neighbours) neighbours = neighbours_new(space, true);
    Inspection inspection = {space, space_map(space), .findings = findings,
                             .neighbours = neighbours};
    /* In the order of the cells, neighbours are mostly near in memory too. */
    for (guint i = 0; i < space_cell_capacity(space); i++)
        if (space_cell_at(space, i))
            inspect_record(&inspection, TABLE_SECTORS, space_cell_at(space, i)->sector);
    for (Table table = TABLE_SECTORS + 1; table < TABLE_COUNT; table++) {
        MapCursor cursor = map_cursor(inspection.map, table);
        for (const Record *record; (record = map_cursor_next(&cursor));)
            inspect_record(&inspection, table, record);
    }
    inspect_record(&inspection, TABLE_COUNT, NULL);
}

void survey_space(const Space *space, GPtrArray *findings) {
    g_autoptr(Routes) routes = routes_new(space);
    Inspection inspection = {space, space_map(space), .findings = findings, .routes = routes};
    for (const Check *const *check = check_table; *check; check++) {
        inspection.check = *check;
        if ((*check)->survey)
            (*check)->survey(&inspection);
    }
}

GPtrArray *check_space(const Space *space) {
    GPtrArray *findings = finding_array_new();
    inspect_every_record(space, findings);
    survey_space(space, findings);
    findings_settle(findings, space_map(space));
    return findings;
}

GPtrArray *check_snapshot(Map *snapshot) {
    g_autoptr(Space) space = space_new(snapshot);
    GPtrArray *findings = finding_array_new();
    survey_space(space, findings);
    return findings;
}
