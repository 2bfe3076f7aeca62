#include "editor/ui/views/face_view.h"

#include "editor/face/face_tool.h"
#include "editor/plan/face_picture.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/views/plan_view.h"
#include "editor/ui/views/toolbar.h"
#include "editor/ui/widgets/panel.h"

typedef struct FaceView {
    Editor *editor;
    Toolbox *toolbox;
    ViewedFace viewed;
    GtkWidget *area;
    GSimpleAction *mode_action;
    PlanViewport viewport;
    PlanCache cache;
    GHashTable *plan_textures;
} FaceView;

static FaceFrame frame_of_view(const FaceView *view) {
    return viewed_face_frame(&view->viewed, document_map(view->editor->document));
}

/* The face fills the pane, but holds still while it is being dragged. */
static void settle_viewport(FaceView *view) {
    enum { SIDE_PIXELS = 150, TOP_PIXELS = 44, FOOT_PIXELS = 20, CLOSEST_ZOOM = 4 };
    FaceFrame frame = frame_of_view(view);
    PlanViewport *viewport = &view->viewport;
    viewport->size = (Vec2){gtk_widget_get_allocated_width(view->area),
                            gtk_widget_get_allocated_height(view->area)};
    if (frame.sector && !view->toolbox->is_held) {
        Box2 box = face_frame_bounds(&frame);
        double across = fmax(viewport->size.x - SIDE_PIXELS, 1) / box2_size(box).x;
        double up = fmax(viewport->size.y - TOP_PIXELS - FOOT_PIXELS, 1) / box2_size(box).y;
        viewport->zoom = fmin(fmin(across, up), CLOSEST_ZOOM);
        viewport->centre = box2_middle(box);
        viewport->centre.y += (TOP_PIXELS - FOOT_PIXELS) / 2.0 / viewport->zoom;
    }
}

static gboolean on_draw(FaceView *view, cairo_t *cairo) {
    settle_viewport(view);
    g_autoptr(GArray) overlay = toolbox_overlay(view->toolbox);
    PlanScene scene = plan_view_scene(view->editor);
    scene.viewport = view->viewport;
    scene.cache = &view->cache;
    scene.overlay = overlay;
    FaceFrame frame = frame_of_view(view);
    face_picture_draw(cairo, &scene, &frame, view->plan_textures);
    return true;
}

static void send_pointer(FaceView *view, void (*send)(Toolbox *, Pointer, GError **), Vec2 pixel,
                         guint state) {
    settle_viewport(view);
    g_autoptr(GError) error = NULL;
    send(view->toolbox, pointer_in_viewport(&view->viewport, pixel, state), &error);
    toast_show_error(view->editor, error);
    view->editor->pointer_hint = toolbox_hint(view->toolbox);
    editor_invalidate(view->editor, DIRTY_POINTER);
}

static gboolean on_button(FaceView *view, const GdkEventButton *event) {
    bool is_press = event->type == GDK_BUTTON_PRESS;
    if (event->button == GDK_BUTTON_PRIMARY && (is_press || event->type == GDK_BUTTON_RELEASE)) {
        if (is_press) {
            gtk_widget_grab_focus(view->area);
            toolbox_reset(view->editor->toolbox);
        }
        send_pointer(view, is_press ? toolbox_press : toolbox_release, (Vec2){event->x, event->y},
                     event->state);
    }
    return true;
}

static gboolean on_motion(FaceView *view, const GdkEventMotion *event) {
    send_pointer(view, toolbox_motion, (Vec2){event->x, event->y}, event->state);
    return true;
}

static gboolean on_leave(FaceView *view) {
    toolbox_leave(view->toolbox);
    view->editor->pointer_hint = NULL;
    editor_invalidate(view->editor, DIRTY_POINTER | DIRTY_TOOL);
    return false;
}

bool face_view_key(Editor *editor, ToolKey key) {
    FaceView *view = g_object_get_data(editor_widget(editor, "face"), "view");
    g_autoptr(GError) error = NULL;
    bool is_used = gtk_widget_is_focus(view->area) && toolbox_key(view->toolbox, key, &error);
    toast_show_error(editor, error);
    return is_used;
}

bool face_view_is_busy(const Editor *editor) {
    const FaceView *view = g_object_get_data(editor_widget(editor, "face"), "view");
    return view && toolbox_is_busy(view->toolbox);
}

bool face_view_step_back(Editor *editor) {
    const FaceView *view = g_object_get_data(editor_widget(editor, "face"), "view");
    return toolbox_step_back(view->toolbox);
}

FaceFrame face_view_frame(const Editor *editor, Vec2 *point) {
    const FaceView *view = g_object_get_data(editor_widget(editor, "face"), "view");
    FaceFrame frame = gtk_widget_get_mapped(view->area) ? frame_of_view(view) : (FaceFrame){0};
    if (frame.sector)
        *point = view->toolbox->context.has_pointer ? view->toolbox->context.pointer.at
                                                    : box2_middle(face_frame_bounds(&frame));
    return frame;
}

static void on_mode(FaceView *view, GVariant *mode) {
    toolbox_choose_mode(view->toolbox, g_variant_get_int32(mode));
    gtk_widget_grab_focus(view->area);
    editor_invalidate(view->editor, DIRTY_POINTER);
}

static void on_turn(FaceView *view, GVariant *target) {
    const char *way = g_variant_get_string(target, NULL);
    ViewedFace *viewed = &view->viewed;
    toolbox_reset(view->toolbox);
    toolbox_reset(view->editor->toolbox);
    if (g_str_equal(way, "left") || g_str_equal(way, "right")) {
        viewed_face_step(viewed, view->editor->document, g_str_equal(way, "left") ? -1 : 1);
    } else if (g_str_equal(way, "across")) {
        viewed_face_cross(viewed, view->editor->document);
    } else {
        viewed_face_look(viewed, view->editor->document,
                         g_str_equal(way, "floor") ? FACE_FLOOR : FACE_CEILING);
    }
    editor_invalidate(view->editor, DIRTY_POINTER);
}

static void on_document(DocumentEvent event, const Change *change, void *data) {
    FaceView *view = data;
    if (event == DOCUMENT_SELECTED) {
        viewed_face_follow(&view->viewed, view->editor->document,
                           view->editor->toolbox->context.pointer.at);
    } else if (event == DOCUMENT_CHANGED) {
        plan_textures_follow_change(view->plan_textures, change);
    } else if (event == DOCUMENT_REPLACED) {
        viewed_face_clear(&view->viewed);
        g_hash_table_remove_all(view->plan_textures);
    }
}

static void update(Editor *editor, void *data) {
    FaceView *view = data;
    if (!gtk_widget_get_visible(editor_widget(editor, "face_pane")))
        return;
    FaceFrame frame = frame_of_view(view);
    g_autofree char *name =
        frame.sector ? face_label(&frame.sector->shape, face_frame_name(&frame)) : NULL;
    label_set_if_new(editor_widget(editor, "face_name"), name ? name : _("Face"));
    const Opening *opening = viewed_face_selected_opening(&view->viewed, editor->document);
    gtk_widget_set_visible(editor_widget(editor, "face_across"),
                           opening && portal_has_far_end(opening->portal));
    gtk_widget_set_visible(editor_widget(editor, "face_prompt"), !frame.sector);
    g_simple_action_set_state(view->mode_action, g_variant_new_int32(view->toolbox->context.mode));
    gtk_widget_queue_draw(view->area);
}

static void clear(gpointer data) {
    FaceView *view = data;
    toolbox_free(view->toolbox);
    viewed_face_clear(&view->viewed);
    plan_cache_clear(&view->cache);
    g_hash_table_unref(view->plan_textures);
}

static void add_actions(FaceView *view) {
    GActionMap *window = G_ACTION_MAP(view->editor->window);
    g_autoptr(GSimpleAction) mode =
        g_simple_action_new_stateful("face-mode", G_VARIANT_TYPE_INT32, g_variant_new_int32(0));
    g_autoptr(GSimpleAction) turn = g_simple_action_new("face-turn", G_VARIANT_TYPE_STRING);
    g_signal_connect_swapped(mode, "change-state", G_CALLBACK(on_mode), view);
    g_signal_connect_swapped(turn, "activate", G_CALLBACK(on_turn), view);
    g_action_map_add_action(window, G_ACTION(mode));
    g_action_map_add_action(window, G_ACTION(turn));
    view->mode_action = mode;
    for (int i = 0; i < FACE_MODE_COUNT; i++) {
        g_autofree char *action = g_strdup_printf("win.face-mode(%d)", i);
        gtk_container_add(
            editor_widget(view->editor, "face_modes"),
            toolbar_button_new(GTK_ORIENTATION_HORIZONTAL, &face_tool.modes[i], action, NULL));
    }
}

void face_view_set_up(Editor *editor) {
    gtk_builder_add_from_resource(editor->builder, EDITOR_RESOURCES "/face.ui", NULL);
    gtk_paned_pack2(editor_widget(editor, "views"), editor_widget(editor, "face_pane"), false,
                    false);
    FaceView *view = editor_allocate(editor, sizeof *view, clear);
    *view = (FaceView){editor,
                       toolbox_new_for_tool(editor->document, &face_tool,
                                            &editor->toolbox->context.grid, &view->viewed),
                       .area = editor_widget(editor, "face"), .viewport.zoom = 1,
                       .plan_textures = plan_textures_new()};
    g_object_set_data(G_OBJECT(view->area), "view", view);
    gtk_widget_add_events(view->area, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                          GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK);
    g_signal_connect_swapped(view->area, "draw", G_CALLBACK(on_draw), view);
    g_signal_connect_swapped(view->area, "button-press-event", G_CALLBACK(on_button), view);
    g_signal_connect_swapped(view->area, "button-release-event", G_CALLBACK(on_button), view);
    g_signal_connect_swapped(view->area, "motion-notify-event", G_CALLBACK(on_motion), view);
    g_signal_connect_swapped(view->area, "leave-notify-event", G_CALLBACK(on_leave), view);
    add_actions(view);
    document_listen(editor->document, on_document, view);
    editor_watch(editor, DIRTY_ALL, update, view);
}
