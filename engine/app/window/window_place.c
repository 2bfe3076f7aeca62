#include "engine/app/window/window_place.h"

#include <glib.h>

static const char GROUP[] = "Window", KEY[] = "place";

static char *file_path(void) {
    return g_build_filename(g_get_user_state_dir(), "enfilade", "engine.ini", NULL);
}

void window_place_load(SDL_Rect *place) {
    enum { FARTHEST = 1 << 16 };
    g_autofree char *path = file_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    gsize count = 0;
    g_autofree int *numbers = g_key_file_get_integer_list(file, GROUP, KEY, &count, NULL);
    for (int display = 0; count == 4 && display < SDL_GetNumVideoDisplays(); display++) {
        SDL_Rect desk = {0};
        SDL_GetDisplayBounds(display, &desk);
        SDL_Rect kept = {CLAMP(numbers[0], -FARTHEST, FARTHEST),
                         CLAMP(numbers[1], -FARTHEST, FARTHEST), MIN(numbers[2], desk.w),
                         MIN(numbers[3], desk.h)};
        if (SDL_HasIntersection(&kept, &desk))
            *place = kept;
    }
}

void window_place_save(SDL_Rect place) {
    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer_list(file, GROUP, KEY, (int[]){place.x, place.y, place.w, place.h}, 4);
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(file, path, NULL);
}
