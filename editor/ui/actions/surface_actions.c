/* Commands on the face that is pointed at in 3D or shown in the face view, or else on the
 * selection. */
#include "editor/tools/surface_commands.h"
#include "editor/ui/core/action.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/textures/paint_by_name.h"
#include "editor/ui/views/face_view.h"

#define ON_SURFACES (ON_FACES | ON(ITEM_SECTOR) | ON(ITEM_OBJECT))

/* Ends whatever the tool is part-way through. */
static PointedSurface find_surface(Editor *editor) {
    Toolbox *toolbox = editor->toolbox;
    if (toolbox_is_busy(toolbox))
        toolbox_reset(toolbox);
    document_take_back(editor->document);
    editor_invalidate(editor, DIRTY_POINTER);
    const Pointer *pointer = toolbox_pointer_3d(toolbox);
    if (pointer)
        return pick_surface(editor->document, pointer);
    const Selection *selection = document_selection(editor->document);
    if (selection_count(selection) == 0 && toolbox->context.has_pointer)
        return pick_surface(editor->document, &toolbox->context.pointer);
    Vec2 point;
    FaceFrame frame = face_view_frame(editor, &point);
    Item item = selection_only(selection);
    if (!frame.sector || item.kind == ITEM_MAP || item.kind == ITEM_PORTAL || item_is_thing(item))
        return (PointedSurface){0};
    return pointed_surface_in_frame(&frame, point);
}

static void align(Editor *editor, AlignCommand command) {
    g_auto(PointedSurface) pointed = find_surface(editor);
    g_autoptr(GError) error = NULL;
    surfaces_align(editor->document, &pointed, command, &error);
    toast_show_error(editor, error);
}

#define DEFINE_ALIGN(name, command)                                                                \
    static void name(Editor *editor) {                                                             \
        align(editor, command);                                                                    \
    }

DEFINE_ALIGN(fit, ALIGN_FIT)
DEFINE_ALIGN(fit_tiles, ALIGN_FIT_TILES)
DEFINE_ALIGN(run_on, ALIGN_RUN_ON)
DEFINE_ALIGN(justify_left, ALIGN_LEFT)
DEFINE_ALIGN(justify_right, ALIGN_RIGHT)
DEFINE_ALIGN(justify_top, ALIGN_TOP)
DEFINE_ALIGN(justify_bottom, ALIGN_BOTTOM)
DEFINE_ALIGN(centre, ALIGN_CENTRE)
DEFINE_ALIGN(flip_across, ALIGN_FLIP_ACROSS)
DEFINE_ALIGN(flip_down, ALIGN_FLIP_DOWN)
DEFINE_ALIGN(turn, ALIGN_TURN)
DEFINE_ALIGN(reset, ALIGN_RESET)

static void pick_up(Editor *editor) {
    g_auto(PointedSurface) pointed = find_surface(editor);
    g_autoptr(GError) error = NULL;
    Surface *brush = surfaces_pick_up(editor->document, &pointed, &error);
    tool_take_brush(&editor->toolbox->context, brush);
    g_autofree char *text =
        brush ? g_strdup_printf(_("Picked up %s. Shift+V applies it."),
                                brush->texture ? brush->texture : _("the plain pattern"))
              : NULL;
    toast_show(editor, text ? text : error->message);
}

static bool has_brush(const Editor *editor) {
    return editor->toolbox->context.brush;
}

static void paint(Editor *editor, FloodReach reach) {
    g_auto(PointedSurface) pointed = find_surface(editor);
    g_autoptr(GError) error = NULL;
    surfaces_paint(editor->document, &pointed, editor->toolbox->context.brush, reach, &error);
    toast_show_error(editor, error);
}

static void apply(Editor *editor) {
    paint(editor, FLOOD_FACE);
}

static void flood(Editor *editor) {
    paint(editor, FLOOD_ROOM);
}

static void ask_for_name(Editor *editor) {
    paint_by_name(editor, find_surface(editor));
}

const EditorAction surface_actions[] = {
    {"paint-by-name", ask_for_name, .shortcuts = {"slash"}, .context = ON_SURFACES},
    {"pick-up-texture", pick_up, .shortcuts = {"<Shift>c"}, .context = ON_SURFACES},
    {"apply-texture", apply, .shortcuts = {"<Shift>v"}, .is_enabled = has_brush,
     .follows_pointer = true, .context = ON_SURFACES},
    {"flood-texture", flood, {"<Shift>b"}, .is_enabled = has_brush, .follows_pointer = true},
    {"fit-texture", fit, .shortcuts = {"j"}, .context = ON_SURFACES},
    {"fit-tiles", fit_tiles, .shortcuts = {"<Shift>j"}},
    {"align-texture", run_on, .shortcuts = {"u"}, .context = ON_SURFACES},
    {"justify-left", justify_left, .shortcuts = {"<Alt>Left"}},
    {"justify-right", justify_right, .shortcuts = {"<Alt>Right"}},
    {"justify-top", justify_top, .shortcuts = {"<Alt>Up"}},
    {"justify-bottom", justify_bottom, .shortcuts = {"<Alt>Down"}},
    {"centre-texture", centre, .shortcuts = {"<Alt>Home"}},
    {.name = "turn-texture", .activate = turn},
    {.name = "flip-texture-across", .activate = flip_across},
    {.name = "flip-texture-down", .activate = flip_down},
    {"reset-texture", reset, .shortcuts = {"<Shift>u"}},
    {0},
};
