/* Lettered plaques. */
#include "editor/kit/textures/paint/painters.h"

#include <string.h>

/* A glyph is strokes parted by spaces, and a stroke is points on a grid of 4 by 6, as digit pairs
 * from the top left. */
static const char *glyph_strokes(char letter) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.,-1234";
    static const char *const strokes[] = {"062046 1434",
                                          "003041423303 334445360600",
                                          "4130100105163645",
                                          "00304145360600",
                                          "40000646 0333",
                                          "400006 0333",
                                          "41301001051636454323",
                                          "0006 4046 0343",
                                          "1030 2026 1636",
                                          "3035261605",
                                          "0006 4004 2246",
                                          "000646",
                                          "0600244046",
                                          "06004640",
                                          "103041453616050110",
                                          "06003041423303",
                                          "103041453616050110 2446",
                                          "06003041423303 2346",
                                          "413010010213334445361605",
                                          "0040 2026",
                                          "000516364540",
                                          "002640",
                                          "0016223640",
                                          "0046 4006",
                                          "002340 2326",
                                          "00400646",
                                          "1616",
                                          "1607",
                                          "1333",
                                          "112026 1636",
                                          "01103041420646",
                                          "01103041423323 334445361605",
                                          "36300444"};
    const char *found = strchr(letters, letter);
    return found ? strokes[found - letters] : "";
}

static double glyph_distance(char letter, Vec2 at) {
    double nearest = INFINITY;
    for (const char *point = glyph_strokes(letter); point[0] && point[2];) {
        if (point[2] == ' ') {
            point += 3;
            continue;
        }
        Vec2 start = {point[0] - '0', point[1] - '0'}, end = {point[2] - '0', point[3] - '0'};
        nearest = MIN(nearest, vec2_distance(at, vec2_nearest_on_segment(at, start, end)));
        point += 2;
    }
    return nearest;
}

/* Texels to the nearest stroke of a centred line, whose grid has squares of `grid` texels. */
static double line_distance(const Spot *spot, const char *line, double top, double grid) {
    int length = (int)strcspn(line, "\n");
    Vec2 at = {(spot->at.x - spot->size.x / 2) / grid + length * 3, (spot->at.y - top) / grid};
    int index = (int)floor(at.x / 6);
    if (index < 0 || index >= length || at.y < -1 || at.y > 8)
        return INFINITY;
    return grid * glyph_distance(line[index], (Vec2){at.x - index * 6 - 1, at.y});
}

Paint paint_sign(const Spot *spot) {
    double edge = paint_inset(spot->at, (Box2){{0, 0}, spot->size});
    double gold = MAX(paint_bead(edge, 2, 2.4), paint_bead(edge, 7.5, 0.7));
    double top = strchr(spot->text, '\n') ? 19 : 40;
    gold = MAX(gold, paint_bead(line_distance(spot, spot->text, top, 2.7), 0, 1.5));
    bool caption = false;
    top = 50;
    for (const char *line = strchr(spot->text, '\n'); line; line = strchr(line + 1, '\n')) {
        caption = caption || line_distance(spot, line + 1, top, 1.5) < 0.8;
        top += 17;
    }
    if (gold > 0)
        return paint_solid(spot->accent, 1.2 * gold);
    return paint_solid(caption ? paint_rgb(0xe8e0cc) : spot->tint, 0);
}
