/* Keeps count of what the engine cannot show: faulty sectors, portals and objects. */
#pragma once

#include "formats/map/space.h"

typedef struct Omissions Omissions;

Omissions *omissions_new(const Space *space);
void omissions_free(Omissions *omissions);

/* Takes in the space's last change, at the cost of what it touched. */
void omissions_follow_change(Omissions *omissions);

/* One line that names the first few of each kind; empty if there are none. */
char *omissions_describe(const Omissions *omissions);
