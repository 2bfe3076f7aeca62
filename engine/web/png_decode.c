/* png_file_decode() for the page, where there is no libpng. A page holds only PNGs that we wrote.
 */
#include "formats/base/error.h"
#include "formats/texture/png_file.h"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STBI_ASSERT g_assert
#include <stb/stb_image.h>

Image *png_file_decode(const void *data, gsize size, GError **error) {
    int width = 0, height = 0;
    g_autofree uint8_t *samples = stbi_load_from_memory(data, (int)size, &width, &height, NULL, 4);
    if (!samples) {
        error_set(error, ENFILADE_ERROR_INVALID, "the PNG is damaged: %s", stbi_failure_reason());
        return NULL;
    }
    Image *image = image_new(width, height);
    const uint8_t *sample = samples;
    for (int i = 0; i < width * height; i++, sample += 4)
        image->pixels[i] =
            (uint32_t)sample[3] << 24 | colour_from_channels(sample[0], sample[1], sample[2]);
    return image;
}
