#include "engine/app/window/wayland_seat.h"

#include <SDL.h>
#include <glib.h>
#include <wayland-client.h>

static void note_global(void *has_seat, G_GNUC_UNUSED struct wl_registry *registry,
                        G_GNUC_UNUSED uint32_t name, const char *interface,
                        G_GNUC_UNUSED uint32_t version) {
    *(bool *)has_seat |= g_str_equal(interface, wl_seat_interface.name);
}

static void ignore_removal(G_GNUC_UNUSED void *data, G_GNUC_UNUSED struct wl_registry *registry,
                           G_GNUC_UNUSED uint32_t name) {
}

static bool compositor_lacks_seat(void) {
    static const struct wl_registry_listener listener = {note_global, ignore_removal};
    /* An inherited socket serves one connection only, which must be SDL's. With neither of the
     * other two there is no socket to try, and libwayland would print a complaint. */
    if (g_getenv("WAYLAND_SOCKET") || !(g_getenv("WAYLAND_DISPLAY") || g_getenv("XDG_RUNTIME_DIR")))
        return false;
    struct wl_display *display = wl_display_connect(NULL);
    if (!display)
        return false;
    bool has_seat = false;
    struct wl_registry *registry = wl_display_get_registry(display);
    wl_registry_add_listener(registry, &listener, &has_seat);
    wl_display_roundtrip(display);
    wl_registry_destroy(registry);
    wl_display_disconnect(display);
    return !has_seat;
}

bool wayland_avoid_if_seatless(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    const char *wanted = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    g_autofree char *lower = g_ascii_strdown(wanted && *wanted ? wanted : "x11,wayland", -1);
    g_autoptr(GString) drivers = g_string_new(lower);
    /* The compositor may still have Xwayland. */
    if (version.minor >= 32 || g_string_replace(drivers, "wayland", "x11", 0) == 0 ||
        !compositor_lacks_seat())
        return false;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, drivers->str, SDL_HINT_OVERRIDE);
    return true;
}
