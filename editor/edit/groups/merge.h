/* A three-way merge of records, key by key. */
#pragma once

#include "formats/map/records.h"

/* A copy of `ours`, with the value of `theirs` at each key where that differs from `base`. So a
 * chair that was painted by itself keeps its paint when all the chairs get longer legs. */
Record *record_merge(const Record *ours, const Record *base, const Record *theirs);
