/* `enfilade palettize`: puts images on one shared palette, in a folder or in a map. */
#include "editor/cli/command.h"
#include "editor/cli/palettize_output.h"
#include "formats/3dm/map_file.h"
#include "formats/base/error.h"
#include "formats/convert/convert.h"
#include "formats/convert/palette_file.h"
#include "formats/convert/palette_text.h"
#include "formats/convert/sheet.h"
#include "formats/map/limits.h"

#include <unistd.h>

enum { NOT_GIVEN = G_MININT, MOST_THREADS = 256 };

/* Of several runs on one map, at least one finishes in each round. */
enum { MOST_TRIES = 16 };

/* The command line, and what is read from it. */
typedef struct Request {
    GStrv inputs, pins;
    char *folder, *map_path, *palette_path, *sheet_path, *dither_method;
    int colours, largest_side, threads;
    gboolean keep_palette, dither, no_sources, json;
    Palette *palette, pinned;
    MapFile into;
    Outputs *outputs;
} Request;

static void request_clear(Request *request) {
    g_strfreev(request->inputs);
    g_strfreev(request->pins);
    g_free(request->folder);
    g_free(request->map_path);
    g_free(request->palette_path);
    g_free(request->sheet_path);
    g_free(request->dither_method);
    g_free(request->palette);
    map_file_clear(&request->into);
    g_clear_pointer(&request->outputs, outputs_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool parse_arguments(Request *request, char **arguments) {
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request->folder,
         "Write indexed PNGs and palette.gpl to this folder", "DIR"},
        {"into", 0, 0, G_OPTION_ARG_FILENAME, &request->map_path,
         "Add to this map, or replace by name, and rebuild its palette", "MAP"},
        {"keep-palette", 0, 0, G_OPTION_ARG_NONE, &request->keep_palette,
         "With --into: keep the map's palette and its other textures", NULL},
        {"no-sources", 0, 0, G_OPTION_ARG_NONE, &request->no_sources,
         "With --into: keep no copy of the original files", NULL},
        {"palette", 0, 0, G_OPTION_ARG_FILENAME, &request->palette_path,
         "Use the palette in this palette file, image or map", "FILE"},
        {"colours", 0, 0, G_OPTION_ARG_INT, &request->colours,
         "Choose at most N colours (default: as the map had it, or 256)", "N"},
        {"colors", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_INT, &request->colours, NULL, NULL},
        {"pin", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request->pins,
         "Start the palette with these colours, or \"none\"; may be repeated", "RRGGBB,..."},
        {"dither", 0, 0, G_OPTION_ARG_NONE, &request->dither, "Dither, with no seam when tiled",
         NULL},
        {"dither-method", 0, 0, G_OPTION_ARG_STRING, &request->dither_method,
         "Dither by \"diffusion\" (as --dither does), \"ordered\" or \"none\"", "METHOD"},
        {"max-size", 0, 0, G_OPTION_ARG_INT, &request->largest_side,
         "Reduce larger images to N texels on their longer side", "N"},
        {"sheet", 0, 0, G_OPTION_ARG_FILENAME, &request->sheet_path,
         "Draw a contact sheet of before and after", "PNG"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &request->json, "Report as one line of JSON", NULL},
        {"threads", 0, 0, G_OPTION_ARG_INT, &request->threads,
         "Use N threads (default: one a core, up to 8)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    request->colours = request->largest_side = request->threads = NOT_GIVEN;
    request->inputs = command_parse(&command_palettize, arguments, entries);
    return request->inputs != NULL;
}

static bool is_outside(int value, int most) {
    return value != NOT_GIVEN && (value < 1 || value > most);
}

static bool read_pins(Request *request) {
    g_autofree char *list = g_strjoinv(",", request->pins);
    return g_str_equal(list, "none") || palette_text_parse_list(list, &request->pinned);
}

/* Returns NULL if the options make sense together. */
static const char *find_misuse(Request *request) {
    bool palette_is_given = request->palette_path || request->keep_palette;
    const char *method = request->dither_method;
    if (!request->folder == !request->map_path)
        return "give either -o with a folder, or --into with a map";
    if (!request->inputs[0] && request->folder)
        return "give the images, or folders of them";
    if (request->folder && (request->keep_palette || request->no_sources))
        return "--keep-palette and --no-sources go with --into";
    if (request->palette_path && request->keep_palette)
        return "give --palette or --keep-palette, not both";
    if (palette_is_given && (request->pins || request->colours != NOT_GIVEN))
        return "--colours and --pin shape a new palette, so they cannot go with one that is kept";
    if (is_outside(request->colours, PALETTE_MOST_COLOURS))
        return "--colours takes 1 to 256";
    if (is_outside(request->largest_side, LIMIT_TEXTURE_SIDE))
        return "--max-size takes 1 to 4096";
    if (is_outside(request->threads, MOST_THREADS))
        return "--threads takes 1 to 256";
    if (method && !g_strv_contains((const char *[]){"diffusion", "ordered", "none", NULL}, method))
        return "--dither-method takes \"diffusion\", \"ordered\" or \"none\"";
    if (request->pins && !read_pins(request))
        return "--pin takes up to 256 colours such as ff8000, with commas between them";
    if (request->colours != NOT_GIVEN && request->pinned.count > request->colours)
        return "more colours are pinned than --colours allows";
    if (request->sheet_path &&
        !g_regex_match_simple("\\.png$", request->sheet_path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return "--sheet takes a file name that ends in .png";
    return NULL;
}

static bool load_files(Request *request, GError **error) {
    if (request->map_path) {
        bool is_new = request->inputs[0] && !g_file_test(request->map_path, G_FILE_TEST_EXISTS);
        if (is_new)
            request->into.map = map_new();
        else if (!map_file_load(&request->into, request->map_path, error))
            return false;
    }
    if (request->palette_path) {
        request->palette = palette_file_load(request->palette_path, error);
        return request->palette != NULL;
    }
    return true;
}

static ConvertOptions gather_options(const Request *request) {
    bool is_ordered = g_strcmp0(request->dither_method, "ordered") == 0;
    bool is_none = g_strcmp0(request->dither_method, "none") == 0;
    bool dithers = !is_none && (request->dither || request->dither_method);
    return (ConvertOptions){
        .palette = request->keep_palette ? map_palette(request->into.map) : request->palette,
        .quantise = {MAX(request->colours, 0), request->pins ? &request->pinned : NULL},
        .dither = is_ordered ? DITHER_ORDERED
                  : dithers  ? DITHER_DIFFUSION
                             : DITHER_NONE,
        .stops_dithering = is_none,
        .largest_side = MAX(request->largest_side, 0),
        .drop_sources = request->no_sources,
        .threads = MAX(request->threads, 0),
        .outputs = request->outputs,
        .sheet = request->sheet_path,
    };
}

static bool convert(Request *request, const Progress *progress, ConvertReport **report,
                    GError **error) {
    g_clear_pointer(&request->outputs, outputs_free);
    request->outputs = outputs_new("palettize");
    outputs_add_input(request->outputs, request->palette_path);
    outputs_add_input(request->outputs, request->map_path);
    const char *const *inputs = (const char *const *)request->inputs;
    ConvertOptions options = gather_options(request);
    if (request->folder)
        return convert_files_to_folder(request->folder, inputs, &options, progress, report, error);
    g_autoptr(Change) change =
        convert_files_into_map(request->into.map, inputs, &options, progress, report, error);
    if (!change)
        return false;
    change_free(map_apply(request->into.map, change));
    bool is_saved = map_file_save(&request->into, request->map_path, error);
    /* The sheet is still to come, and the map is now another file. */
    outputs_add_input(request->outputs, request->map_path);
    return is_saved;
}

/* If the map is saved meanwhile, the images go into the newer map. */
static bool convert_until_settled(Request *request, const Progress *progress,
                                  ConvertReport **report, GError **error) {
    for (int tries = 1; !convert(request, progress, report, error); tries++) {
        if (tries == MOST_TRIES || !g_error_matches(*error, ENFILADE_ERROR, ENFILADE_ERROR_CHANGED))
            return false;
        g_clear_error(error);
        if (!map_file_load(&request->into, request->map_path, error))
            return false;
        g_clear_pointer(report, convert_report_free);
    }
    return true;
}

static ExitStatus run_palettize(char **arguments) {
    g_auto(Request) request = {0};
    if (!parse_arguments(&request, arguments))
        return STATUS_REFUSED;
    const char *misuse = find_misuse(&request);
    if (misuse)
        return command_misuse(&command_palettize, "%s", misuse);
    g_autoptr(GError) error = NULL;
    if (!load_files(&request, &error))
        return command_fail(error);

    int shown = -1;
    Progress progress = {isatty(STDERR_FILENO) ? palettize_draw_progress : NULL, &shown, NULL};
    g_autoptr(ConvertReport) report = NULL;
    bool converted = convert_until_settled(&request, &progress, &report, &error);
    palettize_erase_progress(shown);
    palettize_print_failures(report);
    if (converted && request.json)
        palettize_print_json(report);
    else if (converted)
        palettize_print_summary(report, request.folder ? request.folder : request.map_path);
    bool is_done = converted && (!request.sheet_path ||
                                 sheet_save(report, request.sheet_path, request.outputs, &error));
    command_name_backups(request.outputs);
    if (!is_done)
        return command_fail(error);
    return convert_report_count_failures(report) > 0 ? STATUS_FAULTS : STATUS_DONE;
}

const Command command_palettize = {"palettize", "INPUT... (-o DIR | --into MAP)",
                                   "Put images on one shared palette", run_palettize};
