/* Every painter, by the file that it is in. */
#pragma once

#include "editor/kit/textures/paint/canvas.h"

/* masonry.c */
Paint paint_brick(const Spot *spot);
Paint paint_ashlar(const Spot *spot);
Paint paint_rubble(const Spot *spot);
Paint paint_flagstones(const Spot *spot);
Paint paint_plaster(const Spot *spot);
Paint paint_marble(const Spot *spot);
Paint paint_chequer(const Spot *spot);
Paint paint_tiles(const Spot *spot);
Paint paint_roof(const Spot *spot);
Paint paint_cornice(const Spot *spot);
Paint paint_coffers(const Spot *spot);

/* wood.c */
Paint paint_timber(const Spot *spot);
Paint paint_floorboards(const Spot *spot);
Paint paint_parquet(const Spot *spot);
Paint paint_panelling(const Spot *spot);
Paint paint_wainscot(const Spot *spot);
Paint paint_shutter(const Spot *spot);
Paint paint_door(const Spot *spot);
Paint paint_books(const Spot *spot);
Paint paint_lattice(const Spot *spot);
Paint paint_glazing(const Spot *spot);

/* fabric.c */
Paint paint_damask(const Spot *spot);
Paint paint_stripes(const Spot *spot);
Paint paint_carpet(const Spot *spot);
Paint paint_linen(const Spot *spot);

/* metal.c */
Paint paint_plates(const Spot *spot);
Paint paint_gilt(const Spot *spot);
Paint paint_bars(const Spot *spot);
Paint paint_pad(const Spot *spot);
Paint paint_shimmer(const Spot *spot);
Paint paint_lamp(const Spot *spot);
Paint paint_frame(const Spot *spot);

/* nature.c */
Paint paint_grass(const Spot *spot);
Paint paint_leaves(const Spot *spot);
Paint paint_blossom(const Spot *spot);
Paint paint_water(const Spot *spot);
Paint paint_fire(const Spot *spot);
Paint paint_sky(const Spot *spot);
Paint paint_landscape(const Spot *spot);

/* The row of a sky that the horizon is on, as a share of the width. */
#define SKY_HORIZON (15.0 / 64)

/* sign.c: a plaque whose text is a title and up to two more lines, in capitals and digits. */
Paint paint_sign(const Spot *spot);
