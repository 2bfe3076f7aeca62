/* The body that the player sees in mirrors and through looping portals. */
#pragma once

#include "engine/motion/game.h"
#include "engine/render/renderer.h"

typedef struct Avatar Avatar;

Avatar *avatar_new(void);
void avatar_free(Avatar *avatar);

/* Gives the view the parts of this player's avatar. They last until the next call. */
void avatar_pose(Avatar *avatar, Game *game, const Player *player, View *view);
