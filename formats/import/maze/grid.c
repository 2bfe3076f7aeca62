#include "formats/import/maze/grid.h"

#include "formats/base/error.h"

/* Of a side, so that the far corner is inside the format's limits; and of the whole. */
enum { MOST_SIDE = 16383, MOST_CELLS = 1 << 26 };

/* Blank space at the end of a row, which editors trim: floor only if floor leads to it. */
enum { CELL_DOUBTFUL = '?' };

/* One byte for each character, with no blanks at the end. */
typedef struct TextRow {
    char *text;
    int length, line;
} TextRow;

bool grid_text_has_walls(const char *text, gsize size) {
    return size > 0 &&
           (memchr(text, '#', size) || (memchr(text, '-', size) && memchr(text, '|', size)));
}

static void row_clear(void *data) {
    g_free(((TextRow *)data)->text);
}

static TextRow read_row(const char *start, const char *end, bool is_utf8, int line) {
    GString *row = g_string_new(NULL);
    for (const char *at = start; at < end; at = is_utf8 ? g_utf8_next_char(at) : at + 1) {
        bool is_blank = is_utf8 ? g_unichar_isspace(g_utf8_get_char(at)) : g_ascii_isspace(*at);
        g_string_append_c(row, is_blank ? ' ' : g_ascii_isgraph(*at) ? g_ascii_toupper(*at) : '.');
    }
    char *text = g_strchomp(g_string_free(row, false));
    return (TextRow){text, (int)strlen(text), line};
}

/* The rows that are not blank, or the first that are too many. */
static GArray *read_rows(const char *text, gsize size) {
    GArray *rows = g_array_new(false, false, sizeof(TextRow));
    g_array_set_clear_func(rows, row_clear);
    const char *end = text + size;
    bool is_utf8 = g_utf8_validate_len(text, size, NULL);
    if (size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0)
        text += 3;
    for (int line = 1; text < end && rows->len <= 2 * MOST_SIDE; line++) {
        const char *stop = text;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        TextRow row = read_row(text, stop, is_utf8, line);
        if (row.length > 0)
            g_array_append_val(rows, row);
        else
            row_clear(&row);
        text = stop + (end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n' ? 2 : stop < end);
    }
    return rows;
}

/* A title or a size: it has a word in it, or only numbers. */
static bool is_caption(const TextRow *row) {
    for (const char *at = row->text; at[0] && at[1] && at[2]; at++)
        if (g_ascii_isalpha(at[0]) && g_ascii_isalpha(at[1]) && g_ascii_isalpha(at[2]) &&
            at[0] != at[1] && at[1] != at[2])
            return true;
    return strspn(row->text, "0123456789X, ") == (gsize)row->length &&
           strpbrk(row->text, "123456789");
}

static void drop_captions(GArray *rows, ImportSummary *summary) {
    for (int at_end = 0; at_end < 2; at_end++) {
        while (rows->len > 0) {
            guint index = at_end ? rows->len - 1 : 0;
            const TextRow *row = &g_array_index(rows, TextRow, index);
            if (!is_caption(row))
                break;
            import_summary_add(summary, NOTE_LEFT_OUT, "lines of words above or below the maze",
                               "line %d", row->line);
            g_array_remove_index(rows, index);
        }
    }
}

static char row_at(const TextRow *row, int column) {
    return column < row->length ? row->text[column] : ' ';
}

static char floor_cell(char character) {
    return g_ascii_isalpha(character) || character == '@' ? character : CELL_FLOOR;
}

static MazeGrid *grid_new(int columns, int rows, GError **error) {
    if (MAX(columns, rows) > MOST_SIDE || (gint64)columns * rows > MOST_CELLS) {
        error_set(error, ENFILADE_ERROR_LIMIT,
                  "the maze is past the limit of %d cells a side, or %d in all", MOST_SIDE,
                  MOST_CELLS);
        return NULL;
    }
    MazeGrid *grid = g_new(MazeGrid, 1);
    *grid = (MazeGrid){columns, rows, .cells = g_strnfill((gsize)columns * rows, CELL_SOLID)};
    return grid;
}

void grid_free(MazeGrid *grid) {
    if (grid)
        g_free(grid->cells);
    g_free(grid);
}

/* Spreads floor into the trailing blanks that it touches, and makes the rest solid. */
static void resolve_blanks(MazeGrid *grid) {
    int count = grid->columns * grid->rows;
    g_autoptr(GArray) reached = g_array_new(false, false, sizeof(int));
    for (int first = 0; first < count; first++) {
        if (grid->cells[first] != CELL_SOLID && grid->cells[first] != CELL_DOUBTFUL)
            g_array_append_val(reached, first);
        while (reached->len > 0) {
            int cell = g_array_index(reached, int, reached->len - 1), column = cell % grid->columns;
            g_array_set_size(reached, reached->len - 1);
            const int around[] = {cell - grid->columns, cell + grid->columns,
                                  column > 0 ? cell - 1 : -1,
                                  column + 1 < grid->columns ? cell + 1 : -1};
            for (int i = 0; i < 4; i++) {
                if (around[i] >= 0 && around[i] < count &&
                    grid->cells[around[i]] == CELL_DOUBTFUL) {
                    grid->cells[around[i]] = CELL_FLOOR;
                    g_array_append_val(reached, around[i]);
                }
            }
        }
    }
    g_strdelimit(grid->cells, (const char[]){CELL_DOUBTFUL, 0}, CELL_SOLID);
}

/* Blank space with nothing beyond it in its row, nor in its column, is the page and not the maze.
 */
static MazeGrid *read_blocks(const TextRow *rows, int count, int margin, int width,
                             GError **error) {
    MazeGrid *grid = grid_new(width - margin, count, error);
    if (!grid)
        return NULL;
    g_autofree int *firsts = g_new(int, width);
    g_autofree int *lasts = g_new(int, width);
    for (int x = margin; x < width; x++) {
        for (firsts[x] = 0; firsts[x] < count && row_at(&rows[firsts[x]], x) == ' ';)
            firsts[x]++;
        for (lasts[x] = count - 1; lasts[x] >= 0 && row_at(&rows[lasts[x]], x) == ' ';)
            lasts[x]--;
    }
    for (int y = 0; y < count; y++) {
        int indent = (int)strspn(rows[y].text, " ");
        for (int x = margin; x < width; x++) {
            char *cell = &grid->cells[y * grid->columns + x - margin];
            if (x >= indent && x < rows[y].length)
                *cell = rows[y].text[x] == '#' ? CELL_SOLID : floor_cell(rows[y].text[x]);
            else if (firsts[x] < y && y < lasts[x])
                *cell = CELL_DOUBTFUL;
        }
    }
    resolve_blanks(grid);
    return grid;
}

/* What stands between two posts, or in a cell. */
static char read_span(const TextRow *row, int first, int end) {
    char cell = CELL_FLOOR;
    for (int x = first; x < end; x++) {
        if (row_at(row, x) == '-')
            return CELL_SOLID;
        cell = cell == CELL_FLOOR ? floor_cell(row_at(row, x)) : cell;
    }
    return cell;
}

/* Rows of posts and dashes take turns with rows of bars and cells. */
static MazeGrid *read_posts(const TextRow *rows, int count, int margin, int width, GError **error) {
    const char *post = rows[0].text + strspn(rows[0].text, " ");
    const char *second = strchr(post + 1, *post);
    int pitch = second ? (int)(second - post) : 0;
    bool takes_turns = pitch >= 2 && count % 2 == 1;
    int y = 0;
    for (; takes_turns && y < count; y++)
        takes_turns = (strchr(rows[y].text, y % 2 ? '-' : '|') == NULL);
    if (!takes_turns) {
        error_set(
            error, ENFILADE_ERROR_INVALID,
            "line %d: a maze needs # for its walls, or rows like o---o taking turns with rows "
            "like |   |, starting and ending with the first kind",
            rows[y > 0 ? y - 1 : count - 1].line);
        return NULL;
    }
    MazeGrid *grid = grid_new((width - margin - 1) / pitch * 2 + 1, count, error);
    for (y = 0; grid && y < count; y++) {
        grid->has_thin_walls = true;
        for (int column = 0; column < grid->columns; column++) {
            int x = margin + column / 2 * pitch;
            char *cell = &grid->cells[y * grid->columns + column];
            if (column % 2 == 1)
                *cell = read_span(&rows[y], x + 1, x + pitch);
            else if (y % 2 == 1 && row_at(&rows[y], x) != '|')
                *cell = CELL_FLOOR;
        }
    }
    return grid;
}

MazeGrid *grid_parse(const char *text, gsize size, ImportSummary *summary, GError **error) {
    g_autoptr(GArray) list = read_rows(text, size);
    drop_captions(list, summary);
    if (list->len == 0) {
        error_set(error, ENFILADE_ERROR_INVALID, "it has only words, and no maze");
        return NULL;
    }
    const TextRow *rows = &g_array_index(list, TextRow, 0);
    int margin = G_MAXINT, width = 0;
    bool has_blocks = false;
    for (guint y = 0; y < list->len; y++) {
        margin = MIN(margin, (int)strspn(rows[y].text, " "));
        width = MAX(width, rows[y].length);
        has_blocks |= strchr(rows[y].text, '#') != NULL;
    }
    return (has_blocks ? read_blocks : read_posts)(rows, (int)list->len, margin, width, error);
}
