/* The page's shell round the engine: what page/engine.js calls. Text and images that these return
 * belong to the page, and last until the next call. */
#pragma once

#include "engine/play/play.h"
#include "formats/texture/image.h"

typedef struct Page Page;

#pragma GCC visibility push(default)

Page *page_new(void);

/* Room for the bytes that page_load() or page_request() is to read. */
char *page_reserve(Page *page, gsize size);

/* Loads a map, once. Returns why it could not, or NULL. */
const char *page_load(Page *page, gsize size);

/* JSON: whether the player may fly, and the tables of actions.def. */
const char *page_describe(Page *page);

/* The link's reply. */
const char *page_request(Page *page, gsize size);

/* Returns a notice to show, or NULL. */
const char *page_press(Page *page, InputAction action, bool is_repeat);

/* Holds an action down for the next page_advance(). */
void page_hold(Page *page, InputAction action);

/* Returns a notice to show, or NULL. */
const char *page_advance(Page *page, double seconds, double sensitivity, double mouse_x,
                         double mouse_y, double move_x, double move_y, double look_x,
                         double look_y);

void page_set_fov(Page *page, double degrees);
bool page_shows_statistics(const Page *page);

/* These images' bytes are red, green, blue and alpha, as a canvas takes them. */
const Image *page_draw(Page *page, int width, int height, bool is_live);
const Image *page_draw_screenshot(Page *page, int width, int height, double fov);

/* What `--bench` prints. */
const char *page_bench(Page *page, int views, int width, int height, double fov);

#pragma GCC visibility pop
