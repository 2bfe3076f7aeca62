/* `--edit`: follows the pointer, shows what it is on, and sends commands about that down the link.
 */
#pragma once

#include "engine/app/link.h"
#include "engine/app/window/devices.h"
#include "engine/app/window/screen.h"

/* Starts as all zeros but for the first four. */
typedef struct Editing {
    Session *session;
    Link *link;
    const Devices *devices;
    Screen *screen;
    /* A floor that moves slides out from under the pointer, so the wheel keeps its first target. */
    char *wheel_target;
    Vec2 wheel_pixel;
    CameraAngles wheel_gaze;
    gint64 wheel_time;
} Editing;

void editing_clear(Editing *editing);

/* `zoom` is how many times a frame of this look is enlarged in the window. */
void editing_send(Editing *editing, EditCommand command, const DrawOptions *draw_options,
                  double zoom);

/* Marks a frame that has just been drawn, and sets the card that names the target. */
void editing_show(Editing *editing, Frame *frame, const DrawOptions *draw_options, double zoom,
                  bool is_wanted);
