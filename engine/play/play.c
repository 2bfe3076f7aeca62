#include "engine/play/play.h"

#include "engine/play/effects.h"

/* In seconds. After a longer frame, play slows down, so that a stall does not throw the player. */
static const double longest_frame = 0.1;

Play play_start(Session *session, bool may_fly) {
    return (Play){session, settings_from_options(&session->draw_options), may_fly,
                  .sensitivity = 1};
}

void play_clear(Play *play) {
    g_clear_pointer(&play->rippled, frame_free);
}

static char *toggle_flight(const Play *play) {
    if (!play->may_fly)
        return NULL;
    Game *game = play->session->game;
    game_set_flying(game, !game_is_flying(game));
    return g_strdup(game_is_flying(game) ? "Flying" : "Walking");
}

char *play_press(Play *play, InputAction action) {
    Game *game = play->session->game;
    const CameraAngles *gaze = &game_player(game)->gaze;
    play->tapped[action] = true;
    switch (action) {
    case ACTION_USE:
        game_use(game);
        return NULL;
    case ACTION_WALK_OR_FLY:
        return toggle_flight(play);
    case ACTION_LEVEL_VIEW:
        game_turn(game, (CameraAngles){0, -gaze->pitch, -gaze->roll});
        return NULL;
    default:
        return settings_adjust(&play->settings, action);
    }
}

char *play_advance(Play *play, const Input *input, double seconds) {
    Game *game = play->session->game;
    Input with_taps = *input;
    for (InputAction action = 0; action < ACTION_COUNT; action++)
        with_taps.held[action] |= play->tapped[action];
    seconds = fmin(seconds, longest_frame);
    double gain = play->sensitivity / fmax(settings_zoom(&play->settings), 1);
    game_turn(game, input_turn(&with_taps, seconds, gain));
    /* A script's `move` takes to flight, whatever the map allows the player. */
    if (!play->may_fly && seconds > 0)
        game_set_flying(game, false);
    Controls controls = input_controls(&with_taps);
    char *notice = controls.up != 0 && !game_is_flying(game) ? toggle_flight(play) : NULL;
    game_advance(game, &controls, seconds);
    play->seconds += seconds;
    play->since_tick += seconds;
    if (play->since_tick >= TICK_SECONDS || seconds == 0) {
        play->since_tick = 0;
        memset(play->tapped, 0, sizeof play->tapped);
    }
    return notice;
}

DrawnFrame play_draw(Play *play, const DrawOptions *draw_options) {
    DrawnFrame drawn = game_view_draw(play->session->game_view, play->session->game, draw_options);
    effect_grade(drawn.frame, play->settings.gamma_tenths / 10.0, play->settings.ripples);
    if (play->settings.ripples) {
        frame_resize(&play->rippled, draw_options->width, draw_options->height);
        effect_ripple(drawn.frame, play->rippled, play->seconds);
        drawn.frame = play->rippled;
    }
    return drawn;
}
