#include "formats/convert/palette_file.h"

#include "formats/3dm/read.h"
#include "formats/base/error.h"
#include "formats/base/file.h"
#include "formats/convert/histogram.h"
#include "formats/convert/image_file.h"
#include "formats/convert/image_kind.h"
#include "formats/convert/palette_text.h"
#include "formats/map/limits.h"

enum { RAW_BYTES = 3 * PALETTE_MOST_COLOURS, ACT_BYTES = RAW_BYTES + 4 };

static bool read_riff(ByteView file, Palette *palette, GError **error) {
    ByteView chunk = bytes_find_riff_chunk(file, "data");
    int count = (int)bytes_little(chunk, 2, 2);
    *palette = bytes_read_colours(bytes_slice(chunk, 4, 4 * count), 4, bytes_big);
    if (count == 0 || palette->count != count) {
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "the RIFF palette promises %d colours and gives %d; it needs 1 to %d",
                         count, palette->count, PALETTE_MOST_COLOURS);
    }
    return true;
}

/* A swatch that is not indexed gives its colours in reading order. */
static bool list_image_colours(const Image *image, Palette *palette, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int index = 0; index < image->width * image->height; index++) {
        Colour colour = pixel_colour(image->pixels[index]);
        if (pixel_is_clear(image->pixels[index]) ||
            !g_hash_table_add(seen, GUINT_TO_POINTER(colour)))
            continue;
        if (palette->count == PALETTE_MOST_COLOURS) {
            return error_set(error, ENFILADE_ERROR_LIMIT, "the image has more than %d colours",
                             PALETTE_MOST_COLOURS);
        }
        palette->colours[palette->count++] = colour;
    }
    return palette->count > 0 ||
           error_set(error, ENFILADE_ERROR_INVALID, "the image is wholly clear");
}

static bool read_image(ByteView file, Palette *palette, GError **error) {
    g_autoptr(Image) image = image_file_decode(file.data, file.size, (ImageFit){0}, error);
    if (!image)
        return false;
    *palette = image_kind_read_palette(image_kind_of(file), file);
    return palette->count > 0 || list_image_colours(image, palette, error);
}

static bool is_text_character(gunichar character) {
    return character >= ' ' || g_ascii_isspace(character) || character == '\x1a';
}

/* Lines in an encoding other than UTF-8 count too. */
static bool is_text(ByteView file) {
    for (gsize offset = 0; offset < file.size; offset++)
        if (!is_text_character(file.data[offset]))
            return false;
    return g_utf8_validate_len((const char *)file.data, file.size, NULL) ||
           memchr(file.data, '\n', file.size) || memchr(file.data, '\r', file.size);
}

/* It is mostly ASCII, with a zero beside each letter. Raw colours may start like its mark. */
static bool is_utf16(ByteView file) {
    gsize letters = 0;
    for (gsize offset = 0; offset + 1 < file.size; offset += 2) {
        int low = file.data[offset], high = file.data[offset + 1];
        if (!low && !high)
            return false;
        letters += (!low || !high) && (low | high) < 127 && is_text_character(low | high);
    }
    return letters > file.size / 4;
}

/* Three bytes a colour. Doom's PLAYPAL is several palettes in a row, of which the first is the
 * plain one. */
static bool is_raw(ByteView file) {
    bool is_short = file.size < RAW_BYTES && file.size % 3 == 0;
    bool fits = file.size == ACT_BYTES || file.size % RAW_BYTES == 0 ||
                (is_short && image_kind_of(file) == IMAGE_UNKNOWN);
    return fits && file.size > 0 && !is_text(file) && !is_utf16(file);
}

static bool read_text(ByteView file, Palette *palette, GError **error) {
    if (is_utf16(file)) {
        gsize size = 0;
        g_autofree char *text = g_convert((const char *)file.data, (gssize)file.size, "UTF-8",
                                          "UTF-16", NULL, &size, NULL);
        if (text && (bytes_match(file, 0, "\xff\xfe") || bytes_match(file, 0, "\xfe\xff")))
            return palette_text_parse(text, size, palette, error);
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "it is UTF-16 text that is damaged or has no byte-order mark; "
                         "save it as UTF-8");
    }
    if (file.size > 0 && memchr(file.data, '\0', file.size)) {
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "not a known kind of palette: a raw one has 3 bytes for each of up to %d "
                         "colours, and this has %zu",
                         PALETTE_MOST_COLOURS, file.size);
    }
    return palette_text_parse((const char *)file.data, file.size, palette, error);
}

static Palette read_raw(ByteView file) {
    Palette palette = bytes_read_colours(file, 3, bytes_big);
    if (file.size == ACT_BYTES) {
        int count = (int)bytes_big(file, RAW_BYTES, 2);
        palette.count = count > 0 ? MIN(count, palette.count) : palette.count;
        return palette;
    }
    Colour in_any = 0;
    for (int index = 0; index < palette.count; index++)
        in_any |= palette.colours[index];
    /* With no byte over 63, it was made for the VGA's six bits a channel. */
    for (int index = 0; (in_any & 0xc0c0c0) == 0 && index < palette.count; index++) {
        Colour colour = palette.colours[index];
        palette.colours[index] = colour_from_channels(bits_widen(colour_red(colour), 6),
                                                      bits_widen(colour_green(colour), 6),
                                                      bits_widen(colour_blue(colour), 6));
    }
    return palette;
}

static bool read_by_content(ByteView file, Palette *palette, GError **error) {
    if (bytes_match(file, 0, "RIFF") && bytes_match(file, 8, "PAL "))
        return read_riff(file, palette, error);
    /* Raw bytes can start like anything, so they are what is left when the rest have failed. */
    ImageKind kind = image_kind_of(file);
    bool has_signature =
        kind == IMAGE_PNG || kind == IMAGE_JPEG || kind == IMAGE_GIF || kind == IMAGE_WEBP;
    bool may_be_raw = !has_signature && is_raw(file);
    GError **cause = may_be_raw ? NULL : error;
    if ((kind != IMAGE_UNKNOWN ? read_image : read_text)(file, palette, cause))
        return true;
    if (may_be_raw)
        *palette = read_raw(file);
    return may_be_raw;
}

static bool is_map(ByteView file) {
    gsize offset = bytes_match(file, 0, "\xef\xbb\xbf") ? 3 : 0;
    while (g_ascii_isspace(bytes_at(file, offset)))
        offset++;
    return bytes_at(file, offset) == '{' && !is_raw(file);
}

static Palette *read_map(ByteView file, const char *name, GError **error) {
    g_autoptr(Map) map = map_parse((const char *)file.data, file.size, name, error);
    if (map && !map_palette(map))
        error_set(error, ENFILADE_ERROR_INVALID, "%s: the map has no palette", name);
    return map ? palette_duplicate(map_palette(map)) : NULL;
}

Palette *palette_file_parse(const void *data, gsize size, const char *name, GError **error) {
    ByteView file = {data, size};
    if (is_map(file))
        return read_map(file, name, error);
    Palette palette = {0};
    if (!read_by_content(file, &palette, error)) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    return palette_duplicate(&palette);
}

Palette *palette_file_load(const char *path, GError **error) {
    g_autoptr(GBytes) file = file_read(path, LIMIT_FILE_BYTES, error);
    if (!file)
        return NULL;
    return palette_file_parse(g_bytes_get_data(file, NULL), g_bytes_get_size(file), path, error);
}

bool palette_file_holds(const char *path, const Palette *palette) {
    g_autofree Palette *present =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? palette_file_load(path, NULL) : NULL;
    return palette_has_same_colours(present, palette);
}

bool palette_file_save(const Palette *palette, const char *path, Outputs *outputs, GError **error) {
    g_autoptr(GBytes) text = g_string_free_to_bytes(palette_text_format(palette));
    return palette_file_holds(path, palette) || outputs_write(outputs, path, text, error);
}
