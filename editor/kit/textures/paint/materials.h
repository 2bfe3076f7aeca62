/* What several painters are made of. `pick` tells one stone or board from the next, from 0 to 1. */
#pragma once

#include "editor/kit/textures/paint/canvas.h"

/* A weathered stone whose hue and lightness stray from the tint by up to `variety`. */
Paint material_stone(const Spot *spot, double pick, double variety);

/* Sets a face in mortar of the accent's colour. `edge` is the distance to the middle of the joint.
 */
Paint material_mortared(const Spot *spot, Paint face, double edge, double joint);

Vec3 material_veined(Vec2 uv, Vec3 ground, Vec3 vein, int seed);

/* Wood whose grain runs along x; paint_transpose() turns it upright. */
Vec3 material_grain(Vec2 uv, Vec3 tint, double pick);

/* Rounds and darkens a board towards its joint, which is `edge` texels away. */
Paint material_board(Vec3 colour, double edge);

/* The height of a raised and fielded panel, that far in from its frame. */
double material_panel_height(double inset);

Vec3 material_brushed(const Spot *spot, Vec3 tint);

/* The height of a round head, from 1 in its middle to 0. */
double material_rivet(double across, double down, double radius);
