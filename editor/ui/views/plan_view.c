/* The plan's widget: it pans, zooms, hands the pointer to the tool, and draws. */
#include "editor/ui/views/plan_view.h"

#include "editor/tools/sight_tool.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/core/toast.h"

static const double ZOOM_A_NOTCH = 1.2;

typedef struct PlanView {
    Editor *editor;
    GtkWidget *area;
    PlanCache cache;
    bool needs_framing; /* the map is new, and is fitted in once the widget has its size */
    bool was_drawn, is_panning;
    Vec2 held; /* the point of the plan that is being dragged */
    Vec2 last_press;
    guint32 last_press_time;
} PlanView;

bool plan_view_is_dark(const Editor *editor) {
    GtkStyleContext *style = gtk_widget_get_style_context(editor_widget(editor, "plan"));
    GdkRGBA text;
    gtk_style_context_get_color(style, gtk_style_context_get_state(style), &text);
    return text.red + text.green + text.blue > 1.9;
}

/* Before each frame, and each event too, which may come before the first frame. */
static void settle_viewport(PlanView *view) {
    Editor *editor = view->editor;
    Vec2 size = {gtk_widget_get_allocated_width(view->area),
                 gtk_widget_get_allocated_height(view->area)};
    if (!vec2_equal(size, editor->viewport.size) && view->was_drawn) {
        /* So that the map holds still when a pane opens beside it. */
        Vec2 corner = viewport_to_plan(&editor->viewport, (Vec2){0, 0});
        editor->viewport.size = size;
        viewport_pin(&editor->viewport, corner, (Vec2){0, 0});
    }
    editor->viewport.size = size;
    if (view->needs_framing) {
        view->needs_framing = false;
        viewport_frame(&editor->viewport, map_bounds(document_map(editor->document)), 1);
        editor_invalidate(editor, DIRTY_VIEW);
    }
}

PlanScene plan_view_scene(const Editor *editor) {
    PangoContext *pango = gtk_widget_get_pango_context(editor_widget(editor, "plan"));
    return (PlanScene){
        .document = editor->document,
        .viewport = editor->viewport,
        .grid = editor->toolbox->context.grid,
        .shows_textures = editor->shows_textures,
        .is_dark = plan_view_is_dark(editor),
        .font = pango_font_description_get_family(pango_context_get_font_description(pango)),
        .camera = preview_camera(editor->preview),
        .observer = sight_tool_observer(editor->toolbox),
    };
}

static gboolean on_draw(PlanView *view, cairo_t *cairo) {
    settle_viewport(view);
    g_autoptr(GArray) overlay = toolbox_overlay(view->editor->toolbox);
    PlanScene scene = plan_view_scene(view->editor);
    scene.cache = &view->cache;
    scene.overlay = overlay;
    plan_draw(cairo, &scene);
    view->was_drawn = true;
    return true;
}

Pointer pointer_in_viewport(const PlanViewport *viewport, Vec2 pixel, guint modifiers) {
    return (Pointer){
        .at = viewport_to_plan(viewport, pixel),
        .pixel_size = 1 / viewport->zoom,
        .shift = modifiers & GDK_SHIFT_MASK,
        .control = modifiers & GDK_CONTROL_MASK,
    };
}

static void send_pointer(PlanView *view, void (*send)(Toolbox *, Pointer, GError **), Vec2 pixel,
                         guint state, bool is_second_click) {
    Editor *editor = view->editor;
    settle_viewport(view);
    Pointer pointer = pointer_in_viewport(&editor->viewport, pixel, state);
    pointer.is_second_click = is_second_click;
    g_autoptr(GError) error = NULL;
    send(editor->toolbox, pointer, &error);
    toast_show_error(editor, error);
    editor_invalidate(editor, DIRTY_POINTER);
}

/* GDK's own double-click event comes after the second press, which the tool would have had. */
static bool note_press(PlanView *view, Vec2 pixel, guint32 time) {
    int most_time = 0;
    int most_distance = 0;
    g_object_get(gtk_widget_get_settings(view->area), "gtk-double-click-time", &most_time,
                 "gtk-double-click-distance", &most_distance, NULL);
    bool is_second = time - view->last_press_time <= (guint32)most_time &&
                     vec2_distance(pixel, view->last_press) <= most_distance;
    view->last_press = pixel;
    view->last_press_time = time;
    return is_second;
}

static gboolean on_button(GtkWidget *area, const GdkEventButton *event, PlanView *view) {
    Vec2 pixel = {event->x, event->y};
    bool is_press = event->type == GDK_BUTTON_PRESS;
    if (!is_press && event->type != GDK_BUTTON_RELEASE)
        return true;
    gtk_widget_grab_focus(area);
    if (event->button == GDK_BUTTON_MIDDLE || event->button == GDK_BUTTON_SECONDARY) {
        view->is_panning = is_press;
        view->held = viewport_to_plan(&view->editor->viewport, pixel);
        editor_invalidate(view->editor, DIRTY_TOOL);
    } else if (event->button == GDK_BUTTON_PRIMARY) {
        send_pointer(view, is_press ? toolbox_press : toolbox_release, pixel, event->state,
                     is_press && note_press(view, pixel, event->time));
    }
    return true;
}

static gboolean on_motion(PlanView *view, const GdkEventMotion *event) {
    Vec2 pixel = {event->x, event->y};
    if (view->is_panning)
        viewport_pin(&view->editor->viewport, view->held, pixel);
    send_pointer(view, toolbox_motion, pixel, event->state, false);
    return true;
}

static gboolean on_leave(PlanView *view) {
    toolbox_leave(view->editor->toolbox);
    editor_invalidate(view->editor, DIRTY_POINTER);
    return false;
}

static gboolean on_scroll(PlanView *view, const GdkEventScroll *event) {
    double notches = (event->direction == GDK_SCROLL_UP) - (event->direction == GDK_SCROLL_DOWN);
    if (event->direction == GDK_SCROLL_SMOOTH)
        notches = -event->delta_y;
    Vec2 pixel = {event->x, event->y};
    viewport_zoom_at(&view->editor->viewport, pixel, pow(ZOOM_A_NOTCH, notches));
    send_pointer(view, toolbox_motion, pixel, event->state, false);
    editor_invalidate(view->editor, DIRTY_VIEW);
    return true;
}

static void update_cursor(Editor *editor, void *data) {
    const PlanView *view = data;
    if (gtk_widget_get_realized(view->area)) {
        g_autoptr(GdkCursor) cursor =
            gdk_cursor_new_from_name(gtk_widget_get_display(view->area),
                                     view->is_panning       ? "grabbing"
                                     : editor->pointer_hint ? "grab"
                                                            : editor->toolbox->tool->cursor);
        gdk_window_set_cursor(gtk_widget_get_window(view->area), cursor);
    }
}

static void update(Editor *editor, void *data) {
    gtk_widget_queue_draw(((PlanView *)data)->area);
    gtk_widget_set_visible(editor_widget(editor, "welcome"),
                           map_count(document_map(editor->document), TABLE_SECTORS) == 0 &&
                               !toolbox_is_busy(editor->toolbox) &&
                               !document_tracing(editor->document)->image);
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    ((PlanView *)data)->needs_framing |= event == DOCUMENT_REPLACED;
}

static void clear(gpointer data) {
    plan_cache_clear(&((PlanView *)data)->cache);
}

void plan_view_set_up(Editor *editor) {
    PlanView *view = editor_allocate(editor, sizeof *view, clear);
    *view = (PlanView){editor, editor_widget(editor, "plan"), .needs_framing = true};
    gtk_widget_add_events(view->area, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                          GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                          GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
    g_signal_connect_swapped(view->area, "draw", G_CALLBACK(on_draw), view);
    g_signal_connect(view->area, "button-press-event", G_CALLBACK(on_button), view);
    g_signal_connect(view->area, "button-release-event", G_CALLBACK(on_button), view);
    g_signal_connect_swapped(view->area, "motion-notify-event", G_CALLBACK(on_motion), view);
    g_signal_connect_swapped(view->area, "leave-notify-event", G_CALLBACK(on_leave), view);
    g_signal_connect_swapped(view->area, "scroll-event", G_CALLBACK(on_scroll), view);
    document_listen(editor->document, on_document, view);
    editor_watch(editor, DIRTY_ALL, update, view);
    editor_watch(editor, DIRTY_TOOL, update_cursor, view);
    gtk_widget_grab_focus(view->area);
}
