#include "formats/tests/import/support/row.h"

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

char *row_text(Row row) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "namespace = '%s';\nthing { x = 32; y = 64; type = 1; }\n",
                    row.namespace ? row.namespace : "zdoom");
    /* Vertex 2i is to the south and 2i + 1 to the north. Side i is the front of line i; sides 4 to
     * 6 are plain ones in each sector. */
    for (int i = 0; i < 4; i++) {
        bool is_inner = i == 1 || i == 2;
        g_string_append_printf(text,
                               "vertex { x = %d; y = 0; } vertex { x = %d; y = 128; }\n"
                               "sidedef { sector = %d; %s %s }\n"
                               "linedef { v1 = %d; v2 = %d; sidefront = %d; sideback = %d; %s }\n",
                               128 * i, 128 * i, MAX(i - 1, 0),
                               is_inner ? "texturebottom = 'LOW'; texturetop = 'UP';"
                                        : "texturemiddle = 'WALL';",
                               or_nothing(row.fronts[i]), 2 * i + (i > 0), 2 * i + (i == 0), i,
                               is_inner ? 7 + i : -1, or_nothing(row.lines[i]));
    }
    for (int i = 0; i < 3; i++)
        g_string_append_printf(
            text,
            "sector { heightceiling = 128; texturefloor = 'FLOOR'; textureceiling = 'CEIL'; %s }\n"
            "sidedef { sector = %d; texturemiddle = 'WALL'; }\n"
            "linedef { v1 = %d; v2 = %d; sidefront = %d; }\n"
            "linedef { v1 = %d; v2 = %d; sidefront = %d; }\n",
            or_nothing(row.sectors[i]), i, 2 * i + 2, 2 * i, 4 + i, 2 * i + 1, 2 * i + 3, 4 + i);
    /* Sides 7 to 9 are the backs of lines, in each sector. */
    for (int i = 0; i < 3; i++)
        g_string_append_printf(
            text, "sidedef { sector = %d; texturebottom = 'LOW'; texturetop = 'UP'; }\n", i);
    return g_string_free(g_string_append(text, or_nothing(row.more)), false);
}

Imported import_row(Row row) {
    g_autofree char *text = row_text(row);
    return import_udmf(text);
}
