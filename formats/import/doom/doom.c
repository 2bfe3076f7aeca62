#include "formats/import/doom/doom.h"

#include "formats/base/error.h"
#include "formats/import/doom/builder.h"
#include "formats/import/doom/planes.h"
#include "formats/import/doom/read.h"
#include "formats/import/doom/specials.h"

/* How much of the work is done when each stage ends. */
#define DONE_READING 0.05
#define DONE_CUTTING 0.2
#define DONE_BUILDING 0.6

/* A BEHAVIOR lump of this size has only its header. */
enum { EMPTY_BEHAVIOR_BYTES = 16 };

/* Any file named .wad counts, so that a damaged one gets an error about WADs. */
static bool doom_recognises(const ImportFile *file) {
    g_autofree char *name = g_ascii_strdown(file->name, -1);
    return wad_has_signature(file) || g_str_has_suffix(name, ".wad");
}

static GStrv doom_list_maps(const ImportFile *file, GError **error) {
    g_autoptr(Wad) wad = wad_parse(file, error);
    if (!wad)
        return NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int i = 0; i < wad->count; i++)
        if (wad_starts_map(wad, i) && g_hash_table_add(seen, wad->lumps[i].name.text))
            g_strv_builder_add(names, wad->lumps[i].name.text);
    if (g_hash_table_size(seen) > 0)
        return g_strv_builder_end(names);
    error_set(error, ENFILADE_ERROR_INVALID,
              "%s: it holds no map: no lump is followed by THINGS or TEXTMAP", file->name);
    return NULL;
}

/* The file's own, and then its resources. */
static GPtrArray *parse_wads(const ImportFile *file, const GPtrArray *resources, GError **error) {
    g_autoptr(GPtrArray) wads = g_ptr_array_new_with_free_func((GDestroyNotify)wad_free);
    for (guint i = 0; i <= (resources ? resources->len : 0); i++) {
        Wad *wad = wad_parse(i == 0 ? file : resources->pdata[i - 1], error);
        if (!wad)
            return NULL;
        g_ptr_array_add(wads, wad);
    }
    return g_steal_pointer(&wads);
}

/* Doom has a sky for each episode, and Doom II changes it at maps 12 and 21. */
static const DoomTexture *find_sky(DoomTextures *textures, const char *map_name) {
    char name[] = "SKY1";
    if (map_name[0] == 'E' && g_ascii_isdigit(map_name[1])) {
        name[3] = map_name[1];
    } else if (g_str_has_prefix(map_name, "MAP")) {
        gint64 number = g_ascii_strtoll(map_name + 3, NULL, 10);
        name[3] = (char)('1' + (number >= 12) + (number >= 21));
    }
    const DoomTexture *sky = doom_textures_find(textures, name, false);
    return sky->is_missing ? doom_textures_find(textures, "SKY1", false) : sky;
}

static bool build_records(DoomBuilder *builder, const Progress *progress, GError **error) {
    static void (*const stages[])(DoomBuilder * builder) = {
        build_rooms, build_movers, build_switches, build_markers, build_portals};
    guint count = builder->partition->pieces->len;
    g_autofree BuiltPiece *built = builder->built = g_new0(BuiltPiece, count);
    g_autofree int *thing_pieces = builder->thing_pieces = g_new(int, builder->level->things->len);
    bool goes_on = true;
    for (gsize i = 0; goes_on && i < G_N_ELEMENTS(stages); i++) {
        stages[i](builder);
        goes_on = progress_step(progress, DONE_CUTTING, DONE_BUILDING, i + 1, G_N_ELEMENTS(stages),
                                error);
    }
    for (guint i = 0; i < count; i++) {
        record_unref(built[i].sector);
        solid_free(built[i].solid);
    }
    return goes_on;
}

static void note_lost_lumps(const Wad *wad, int start, ImportSummary *summary) {
    const Lump *scripts = wad_find_in_map(wad, start, "BEHAVIOR");
    if (scripts && scripts->size > EMPTY_BEHAVIOR_BYTES)
        import_summary_add(summary, NOTE_LEFT_OUT, "lumps of scripts", "BEHAVIOR");
    static const char *const definitions[] = {"MAPINFO",  "ZMAPINFO", "UMAPINFO", "TEXTURES",
                                              "ANIMDEFS", "DECORATE", "ZSCRIPT",  "DEHACKED"};
    for (gsize i = 0; i < G_N_ELEMENTS(definitions); i++) {
        if (wad_find(wad, LUMPS_GENERAL, definitions[i]))
            import_summary_add(summary, NOTE_LEFT_OUT, "lumps of definitions", "%s",
                               definitions[i]);
    }
}

static Map *doom_read(const ImportFile *file, const ImportOptions *options, ImportSummary *summary,
                      GError **error) {
    g_autoptr(GPtrArray) wads = parse_wads(file, options->resources, error);
    if (!wads)
        return NULL;
    const Wad *wad = wads->pdata[0];
    int start = wad_find_map(wad, options->map_name);
    g_autoptr(Level) level = level_read(wad, start, error);
    g_autoptr(DoomTextures) textures = level ? doom_textures_new(wads, error) : NULL;
    if (!textures || !progress_reach(options->progress, DONE_READING, error))
        return NULL;
    planes_resolve(level, summary);
    g_autoptr(Partition) partition = level_partition(level, summary, error);
    if (!partition) {
        g_prefix_error(error, "%s: lump %s: ", file->name, options->map_name);
        return NULL;
    }
    g_autoptr(Map) map = map_new();
    map_set_title(map, options->map_name);
    DoomBuilder builder = {level,   partition, textures, find_sky(textures, options->map_name),
                           summary, .map = map};
    if (!progress_reach(options->progress, DONE_CUTTING, error) ||
        !build_records(&builder, options->progress, error))
        return NULL;
    if (!map_start(map)) {
        lump_fail(&wad->lumps[start], error, "the map's lines enclose no room");
        return NULL;
    }
    specials_summarise(level, summary);
    note_lost_lumps(wad, start, summary);
    if (!doom_textures_embed(textures, map, summary, options->progress, DONE_BUILDING, error))
        return NULL;
    return g_steal_pointer(&map);
}

const ImportFormat import_format_doom = {"Doom maps", "*.wad", doom_recognises, doom_list_maps,
                                         doom_read};
