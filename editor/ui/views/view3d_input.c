/* Steers the 3D view's camera with the right and middle buttons and the keys, and gives the tool
 * the arrow keys. It is set up before the keyboard and the view's widget, so that it hears them
 * first. */
#include "editor/ui/views/view3d_input.h"

#include "editor/tools/pick.h"
#include "editor/tools/pick_3d.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/core/toast.h"
#include "editor/view3d/navigation.h"

static const double DEGREES_A_PIXEL = 0.25, UNITS_A_SECOND = 320, HASTE = 3, LONGEST_TICK = 0.1;

/* By their places, as X11 and Wayland number them: W, S, A, D, E and Q on a US keyboard. */
static const struct {
    guint16 code;
    Vec3 way; /* right, up and ahead */
} FLYING_KEYS[] = {{25, {0, 0, 1}}, {39, {0, 0, -1}}, {38, {-1, 0, 0}},
                   {40, {1, 0, 0}}, {26, {0, 1, 0}},  {24, {0, -1, 0}}};

typedef enum { STEERING_NONE, STEERING_LOOK, STEERING_ORBIT, STEERING_PAN } Steering;

typedef struct View3dInput {
    Editor *editor;
    GtkWidget *area;
    View3d *view;
    Steering steering;
    guint button;
    bool has_moved; /* since the press: if not, it is a click */
    Vec2 pixel;
    Orbit orbit;
    unsigned held_keys; /* a bit for each of FLYING_KEYS */
    guint tick;
    gint64 tick_time;
} View3dInput;

Pointer pointer_in_view3d(View3d *view, Vec2 pixel, guint modifiers) {
    return (Pointer){.view = view,
                     .pixel = pixel,
                     .shift = modifiers & GDK_SHIFT_MASK,
                     .control = modifiers & GDK_CONTROL_MASK,
                     .alt = modifiers & GDK_MOD1_MASK};
}

static gboolean on_tick(GtkWidget *area, GdkFrameClock *clock, gpointer data) {
    View3dInput *input = data;
    if (input->steering != STEERING_LOOK || !input->held_keys) {
        input->tick = 0;
        return G_SOURCE_REMOVE;
    }
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = CLAMP((double)(now - input->tick_time) / G_USEC_PER_SEC, 0, LONGEST_TICK);
    input->tick_time = now;
    guint modifiers =
        gdk_keymap_get_modifier_state(gdk_keymap_get_for_display(gtk_widget_get_display(area)));
    Vec3 way = {0, 0, 0};
    for (gsize i = 0; i < G_N_ELEMENTS(FLYING_KEYS); i++)
        way = vec3_add_scaled(way, FLYING_KEYS[i].way, input->held_keys >> i & 1);
    way = vec3_scale(vec3_unit(way),
                     UNITS_A_SECOND * seconds * (modifiers & GDK_SHIFT_MASK ? HASTE : 1));
    navigation_fly(input->view, (Vec3){way.x, 0, way.z}, way.y,
                   input->editor->flies_through_walls || modifiers & GDK_CONTROL_MASK);
    editor_invalidate(input->editor, DIRTY_CAMERA);
    return G_SOURCE_CONTINUE;
}

static void set_steering(View3dInput *input, Steering steering) {
    static const char *const HINTS[] = {
        [STEERING_LOOK] = N_("W A S D fly · E and Q rise and sink · Shift is faster · Ctrl goes "
                             "through walls"),
        [STEERING_ORBIT] = N_("Drag to go round the selection"),
        [STEERING_PAN] = N_("Drag to slide the view"),
    };
    input->steering = steering;
    input->editor->pointer_hint = steering ? _(HINTS[steering]) : NULL;
    editor_invalidate(input->editor, DIRTY_POINTER | DIRTY_TOOL);
}

static void open_menu(View3dInput *input, Pointer pointer) {
    Editor *editor = input->editor;
    toolbox_motion(editor->toolbox, pointer, NULL);
    const Pointer *aimed = toolbox_pointer_3d(editor->toolbox);
    if (aimed && !pointer_is_on_selection(aimed, document_selection(editor->document))) {
        Selection *selection = selection_new();
        select_pointed(selection, aimed);
        document_select(editor->document, selection);
    }
    gboolean is_shown = false;
    g_signal_emit_by_name(input->area, "popup-menu", &is_shown);
}

static Steering steering_for(const GdkEventButton *event) {
    if (event->button == GDK_BUTTON_MIDDLE)
        return event->state & GDK_SHIFT_MASK ? STEERING_PAN : STEERING_ORBIT;
    if (event->button == GDK_BUTTON_SECONDARY)
        return event->state & GDK_MOD1_MASK ? STEERING_ORBIT : STEERING_LOOK;
    return STEERING_NONE;
}

/* So that keys act on what is under the pointer as soon as the camera rests. */
static void give_back_pointer(View3dInput *input, Pointer pointer) {
    Box2 area = {{0, 0},
                 {gtk_widget_get_allocated_width(input->area),
                  gtk_widget_get_allocated_height(input->area)}};
    if (!view3d_camera(input->view) || !box2_meets(area, (Box2){pointer.pixel, pointer.pixel}))
        return;
    toolbox_motion(input->editor->toolbox, pointer, NULL);
    editor_invalidate(input->editor, DIRTY_POINTER);
}

static gboolean on_button(View3dInput *input, const GdkEventButton *event) {
    Vec2 pixel = {event->x, event->y};
    bool was_steering = input->steering != STEERING_NONE;
    if (event->type == GDK_BUTTON_RELEASE && was_steering && event->button == input->button) {
        bool is_click = !input->has_moved && input->steering == STEERING_LOOK;
        set_steering(input, STEERING_NONE);
        Pointer pointer = pointer_in_view3d(input->view, pixel, event->state);
        if (is_click)
            open_menu(input, pointer);
        else
            give_back_pointer(input, pointer);
    } else if (event->type == GDK_BUTTON_PRESS && !was_steering && steering_for(event) &&
               !(event->state & GDK_BUTTON1_MASK) && view3d_camera(input->view)) {
        gtk_widget_grab_focus(input->area);
        input->button = event->button;
        input->has_moved = false;
        input->pixel = pixel;
        input->orbit = orbit_begin(input->view, pixel);
        set_steering(input, steering_for(event));
    }
    return was_steering;
}

static void start_moving(View3dInput *input) {
    if (!input->has_moved) {
        input->has_moved = true;
        toolbox_leave(input->editor->toolbox);
    }
}

static gboolean on_motion(View3dInput *input, const GdkEventMotion *event) {
    Vec2 way = vec2_subtract((Vec2){event->x, event->y}, input->pixel);
    if (!input->steering || (!input->has_moved && vec2_length(way) <= DRAG_THRESHOLD_PIXELS))
        return input->steering != STEERING_NONE;
    start_moving(input);
    input->pixel = (Vec2){event->x, event->y};
    double depth = MAX(input->orbit.offset.z, 64) / view3d_focal_length(input->view);
    if (input->steering == STEERING_LOOK)
        navigation_turn(input->view, vec2_scale(way, -DEGREES_A_PIXEL));
    else if (input->steering == STEERING_ORBIT)
        orbit_turn(&input->orbit, input->view, vec2_scale(way, -1.5 * DEGREES_A_PIXEL));
    else
        navigation_fly(input->view, (Vec3){-way.x * depth, way.y * depth, 0}, 0, false);
    editor_invalidate(input->editor, DIRTY_CAMERA);
    return true;
}

static unsigned bit_of_key(const GdkEventKey *event) {
    for (gsize i = 0; i < G_N_ELEMENTS(FLYING_KEYS); i++)
        if (FLYING_KEYS[i].code == event->hardware_keycode)
            return 1U << i;
    return 0;
}

static bool nudge(View3dInput *input, const GdkEventKey *event) {
    Editor *editor = input->editor;
    guint key = event->keyval;
    Vec2 by = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
               (key == GDK_KEY_Up) - (key == GDK_KEY_Down)};
    const Pointer *pointer = toolbox_pointer_3d(editor->toolbox);
    if (!pointer || vec2_length(by) == 0 ||
        !GTK_IS_DRAWING_AREA(gtk_window_get_focus(editor->window)))
        return false;
    g_autoptr(GError) error = NULL;
    bool is_used = toolbox_nudge(
        editor->toolbox, pointer_in_view3d(input->view, pointer->pixel, event->state), by, &error);
    toast_show_error(editor, error);
    editor_invalidate(editor, DIRTY_POINTER);
    return is_used || error;
}

/* A key that is still down after the button is let go must not repeat into a shortcut. */
static gboolean on_key_press(View3dInput *input, const GdkEventKey *event) {
    if (!input->steering)
        return input->held_keys & bit_of_key(event) || nudge(input, event);
    input->held_keys |= bit_of_key(event);
    if (input->held_keys && !input->tick) {
        start_moving(input);
        input->tick_time = g_get_monotonic_time();
        input->tick = gtk_widget_add_tick_callback(input->area, on_tick, input, NULL);
    }
    return true;
}

static gboolean on_key_release(View3dInput *input, const GdkEventKey *event) {
    input->held_keys &= ~bit_of_key(event);
    return false;
}

/* The releases will go elsewhere. */
static gboolean on_interrupted(View3dInput *input) {
    input->held_keys = 0;
    if (input->steering)
        set_steering(input, STEERING_NONE);
    return false;
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    if (event == DOCUMENT_CHANGED || event == DOCUMENT_REPLACED)
        ((View3dInput *)data)->orbit.pivot.sector = NULL;
}

static void update_cursor(Editor *editor, void *data) {
    const View3dInput *input = data;
    const Tool *tool = editor->toolbox->tool;
    if (gtk_widget_get_realized(input->area)) {
        g_autoptr(GdkCursor) cursor = gdk_cursor_new_from_name(gtk_widget_get_display(input->area),
                                                               input->steering     ? "grabbing"
                                                               : tool->works_in_3d ? tool->cursor
                                                                                   : "default");
        gdk_window_set_cursor(gtk_widget_get_window(input->area), cursor);
    }
}

void view3d_input_set_up(Editor *editor) {
    View3dInput *input = editor_allocate(editor, sizeof *input, NULL);
    GtkWidget *area = editor_widget(editor, "view3d");
    *input = (View3dInput){editor, area, .view = editor->toolbox->context.view};
    g_signal_connect_swapped(area, "button-press-event", G_CALLBACK(on_button), input);
    g_signal_connect_swapped(area, "button-release-event", G_CALLBACK(on_button), input);
    g_signal_connect_swapped(area, "motion-notify-event", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(area, "grab-broken-event", G_CALLBACK(on_interrupted), input);
    g_signal_connect_swapped(editor->window, "key-press-event", G_CALLBACK(on_key_press), input);
    g_signal_connect_swapped(editor->window, "key-release-event", G_CALLBACK(on_key_release),
                             input);
    g_signal_connect_swapped(editor->window, "focus-out-event", G_CALLBACK(on_interrupted), input);
    document_listen(editor->document, on_document, input);
    editor_watch(editor, DIRTY_TOOL, update_cursor, input);
}
