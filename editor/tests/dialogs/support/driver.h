/* The real window in the test's own process, where its dialogs can be read as well as answered.
 * Every step waits for its condition, and fails after a minute. */
#pragma once

#include "editor/tests/desktop/desktop.h"
#include "editor/ui/core/editor.h"
#include "formats/tests/support/fixtures.h"

typedef struct DialogDriver {
    Scratch *scratch; /* the map is "map.3dm" here */
    Editor *editor;
} DialogDriver;

/* What to do in one dialog, in this order. Any member but the first may be NULL. */
typedef struct DialogStep {
    const char *dialog; /* its title, or the start of a message's heading */
    const char *says;   /* waits until a label has this in it */
    const char *offers; /* waits until a chooser suggests this name in the scratch folder */
    const char *file;   /* chooses this name in the scratch folder */
    void (*act)(GtkWidget *dialog);
    const char *button; /* clicks the button with this label, once it is enabled */
} DialogStep;

/* g_test_run() on a private display, with a private home folder. */
int driver_run_tests(void);
int driver_run_tests_on(Desktop *desktop);

/* Takes the map, saves it, and opens a window on it. */
DialogDriver *driver_new(Map *map);
void driver_free(DialogDriver *driver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DialogDriver, driver_free)

/* Closes the window, and opens another on the saved map. */
void driver_reopen(DialogDriver *driver);

/* Activates an action of the window, such as "export::.svg". Asserts that all the steps are taken,
 * up to one with no dialog. */
void driver_activate(DialogDriver *driver, const char *action, const DialogStep *steps);

#define DRIVER_ACTIVATE(driver, action, ...)                                                       \
    driver_activate(driver, action, (const DialogStep[]){__VA_ARGS__, {0}})

/* The first visible widget of a type within `root`. `name`, unless it is NULL, is its id in its
 * GtkBuilder file. Asserts that there is one. */
void *driver_find(GtkWidget *root, GType type, const char *name);

/* The first label on the screen within `root` that has just this text, or NULL. */
GtkWidget *driver_find_label(GtkWidget *root, const char *text);

const Map *driver_map(const DialogDriver *driver);
const char *driver_toast(const DialogDriver *driver);

/* What a file in the scratch folder holds, or NULL if there is none. */
GBytes *driver_read(DialogDriver *driver, const char *name);

/* Writes a PNG of many colours in the scratch folder. */
void driver_write_picture(DialogDriver *driver, const char *name, int width, int height);

#define assert_toast_has(driver, part)                                                             \
    g_assert_cmpstr(strstr(driver_toast(driver), part) ? (part) : driver_toast(driver), ==, part)
