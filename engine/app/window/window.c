#include "engine/app/window/window.h"

#include "engine/app/window/editing.h"
#include "engine/app/window/effects.h"
#include "engine/app/window/settings.h"

/* In seconds. After a longer frame, play slows down, so that a stall does not throw the player. */
static const double longest_frame = 0.1;
static const double notice_time = 1.5, long_notice_time = 6, statistics_time = 0.5;

/* A window that is not in use is drawn less often, unless the map changes. */
static const double unfocused_frame = 1.0 / 20, hidden_nap = 0.1;

enum { MOST_NOTICE_LETTERS = 160 };

/* Frames since the statistics were last shown. */
typedef struct Tally {
    double since, drawing;
    int frames;
} Tally;

typedef struct Window {
    Feeds *feeds;
    Stage *stage;
    Screen *screen;
    Input input;
    Editing editing;
    Settings settings;
    Frame *rippled; /* or NULL */
    char *omitted;  /* as last told */
    bool wants_screenshot;
    double frame_time, notice_end;
    double untaken; /* time in which taps have had no tick to act */
    Tally tally;
} Window;

static double now_seconds(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static void show_notice(Window *window, const char *text, double seconds) {
    g_autofree char *line = g_utf8_make_valid(text, -1);
    if (g_utf8_strlen(line, -1) > MOST_NOTICE_LETTERS)
        *g_utf8_offset_to_pointer(line, MOST_NOTICE_LETTERS) = '\0';
    screen_set_card(window->screen, CARD_NOTICE, g_strdelimit(line, "\t\n", ' '));
    window->notice_end = now_seconds() + seconds;
}

static void escape(Window *window) {
    if (window->settings.shows_help) {
        window->settings.shows_help = false;
    } else if (input_has_mouse()) {
        input_capture_mouse(false);
        show_notice(window,
                    window->input.take_order ? "Right-click to look around"
                                             : "Click to look around, or press Esc again to quit",
                    2 * notice_time);
    } else {
        window->input.wants_to_quit = true;
    }
}

static void act(Window *window, Action action) {
    Game *game = window->stage->game;
    const CameraAngles *gaze = &game_player(game)->gaze;
    g_autofree char *notice = NULL;
    switch (action) {
    case ACTION_USE:
        game_use(game);
        break;
    case ACTION_WALK_OR_FLY:
        game_set_flying(game, !game_is_flying(game));
        notice = g_strdup(game_is_flying(game) ? "Flying" : "Walking");
        break;
    case ACTION_LEVEL_VIEW:
        game_turn(game, (CameraAngles){0, -gaze->pitch, -gaze->roll});
        break;
    case ACTION_FULL_SCREEN:
        screen_toggle_full(window->screen);
        break;
    case ACTION_FLOAT:
        notice = g_strdup(screen_toggle_floating(window->screen) ? "Above other windows"
                                                                 : "Among other windows");
        break;
    case ACTION_SCREENSHOT:
        window->wants_screenshot = true;
        break;
    case ACTION_ESCAPE:
        escape(window);
        break;
    default:
        notice = settings_adjust(&window->settings, action);
    }
    if (notice)
        show_notice(window, notice, notice_time);
}

static void take_order(Order order, void *data) {
    Window *window = data;
    double zoom = settings_fit(&window->settings, screen_size(window->screen));
    editing_send(&window->editing, order, &window->settings.look, zoom);
}

static void play(Window *window, double seconds) {
    Game *game = window->stage->game;
    game_turn(game, input_take_turn(&window->input, seconds, settings_zoom(&window->settings)));
    Controls controls = input_controls(&window->input);
    if (controls.up != 0 && !game_is_flying(game))
        act(window, ACTION_WALK_OR_FLY);
    game_advance(game, &controls, seconds);
    window->untaken += seconds;
    if (window->untaken >= TICK_SECONDS) {
        window->untaken = 0;
        input_forget_taps(&window->input);
    }
}

/* Brings the title and the notice into line with the map. */
static void follow_map(Window *window) {
    const char *title = map_title(stage_map(window->stage)), *path = window->stage->options->map;
    g_autofree char *name = path ? g_filename_display_basename(path) : g_strdup("Preview");
    g_autofree char *whole = g_strdup_printf("%s - Enfilade", title && *title ? title : name);
    screen_set_title(window->screen, whole);
    g_autofree char *news = g_steal_pointer(&window->stage->notice);
    if (news)
        show_notice(window, news, long_notice_time / 2);
    g_autofree char *omitted = omissions_describe(window->stage->omissions);
    if (*omitted && g_strcmp0(omitted, window->omitted) != 0)
        show_notice(window, omitted, long_notice_time);
    record_set_text(&window->omitted, omitted);
}

static void save_screenshot(Window *window, const Frame *frame) {
    g_autofree char *path = NULL;
    for (int number = 1; !path || g_file_test(path, G_FILE_TEST_EXISTS); number++) {
        g_free(path);
        path = g_strdup_printf("enfilade-%03d.png", number);
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *saved = g_strdup_printf("Saved %s", path);
    bool is_saved = frame_save_png(frame, path, &error);
    show_notice(window, is_saved ? saved : error->message, long_notice_time / 2);
}

static void update_statistics(Window *window, const Painting *painting, double drawing) {
    Tally *tally = &window->tally;
    double now = now_seconds();
    tally->frames++;
    tally->drawing += drawing;
    if (!window->settings.shows_statistics)
        screen_set_card(window->screen, CARD_STATISTICS, NULL);
    if (now - tally->since < statistics_time)
        return;
    g_autofree char *text = g_strdup_printf(
        "%.0f\tframes a second\n%.2f\tms to draw %d x %d\n%u\tsectors visited\n%u\tportals visited",
        tally->frames / (now - tally->since), 1000 * tally->drawing / tally->frames,
        painting->frame->width, painting->frame->height, painting->statistics.sectors_visited,
        painting->statistics.portals_visited);
    if (window->settings.shows_statistics)
        screen_set_card(window->screen, CARD_STATISTICS, text);
    *tally = (Tally){.since = now};
}

static Frame *apply_effects(Window *window, Frame *frame) {
    const Settings *settings = &window->settings;
    effect_grade(frame, settings->gamma_tenths / 10.0, settings->ripples);
    if (!settings->ripples)
        return frame;
    frame_resize(&window->rippled, frame->width, frame->height);
    effect_ripple(frame, window->rippled, window->frame_time);
    return window->rippled;
}

static bool draw(Window *window, GError **error) {
    Settings *settings = &window->settings;
    double zoom = settings_fit(settings, screen_size(window->screen)), start = now_seconds();
    Painting painting = painter_draw(window->stage->painter, window->stage->game, &settings->look);
    update_statistics(window, &painting, now_seconds() - start);
    Frame *frame = apply_effects(window, painting.frame);
    if (window->wants_screenshot)
        save_screenshot(window, frame);
    window->wants_screenshot = false;
    bool edits = window->stage->options->edit;
    if (edits)
        editing_show(&window->editing, frame, &settings->look, zoom,
                     !settings->hides_highlight && !settings->shows_help);
    g_autofree char *help =
        settings->shows_help ? bindings_describe(window->input.controller != NULL, edits) : NULL;
    screen_set_card(window->screen, CARD_HELP, help);
    if (start > window->notice_end || settings->shows_help)
        screen_set_card(window->screen, CARD_NOTICE, NULL);
    return screen_show(window->screen, frame, zoom, error);
}

/* Serves the feeds until the next frame is due, or until they bring something to show. Where there
 * is vertical sync, showing the last frame has taken up the time already. */
static void wait_for_frame(Window *window) {
    double period = screen_is_hidden(window->screen)   ? hidden_nap
                    : screen_has_focus(window->screen) ? 1 / screen_refresh_rate(window->screen)
                                                       : unfocused_frame;
    if (window->feeds->link)
        link_report_camera(window->feeds->link, &window->settings.look);
    int left_ms;
    do {
        left_ms = (int)fmax(0, 1000 * (window->frame_time + period - now_seconds()));
        if (feeds_serve(window->feeds, left_ms)) {
            follow_map(window);
            return;
        }
    } while (left_ms > 0 && !feeds_have_ended(window->feeds));
}

static bool run_frames(Window *window, GError **error) {
    while (!window->input.wants_to_quit && !feeds_have_ended(window->feeds)) {
        for (Action action; (action = input_next_action(&window->input)) != ACTION_NONE;)
            act(window, action);
        double now = now_seconds(), seconds = fmin(now - window->frame_time, longest_frame);
        window->frame_time = now;
        if (!screen_is_hidden(window->screen)) {
            play(window, seconds);
            if (!draw(window, error))
                return false;
        }
        wait_for_frame(window);
    }
    return true;
}

bool window_run(Feeds *feeds, GError **error) {
    const Options *options = feeds->stage->options;
    Screen *screen =
        screen_new(options->window_width, options->window_height, options->edit, error);
    if (!screen)
        return false;
    Window window = {.feeds = feeds,
                     .stage = feeds->stage,
                     .screen = screen,
                     .input = {options->edit ? take_order : NULL, .data = &window},
                     .editing = {feeds->stage, feeds->link, &window.input, .screen = screen},
                     .settings = settings_from_look(&options->look),
                     .frame_time = now_seconds(),
                     .tally.since = now_seconds()};
    input_start(&window.input);
    /* A preview must not take the pointer away from the editor. */
    input_capture_mouse(!feeds->link);
    show_notice(&window,
                options->edit ? "Click to select. Right button to look. F1 lists the controls"
                : feeds->link ? "Click to look around. F1 lists the controls"
                              : "F1 lists the controls",
                long_notice_time);
    follow_map(&window);
    bool has_run = run_frames(&window, error);
    input_clear(&window.input);
    editing_clear(&window.editing);
    g_clear_pointer(&window.rippled, frame_free);
    g_free(window.omitted);
    screen_free(screen);
    return has_run;
}
