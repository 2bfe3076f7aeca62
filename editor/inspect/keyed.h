/* Settings that name a key of the format, and so need no code of their own. */
#pragma once

#include "editor/inspect/key_path.h"
#include "editor/inspect/setting.h"

/* The values at a key path, as a new array of Slots. A wall or a corner has only its own. */
GArray *subject_find_slots(const Subject *subject, const void *record, const char *path);

/* The same for the setting's own key. */
GArray *subject_find_own_slots(const Subject *subject, const void *record);

Value slot_read(const Subject *subject, Slot slot);

/* Checks what was typed, and returns it as it is to be stored. */
bool slot_prepare(const Subject *subject, Slot slot, Value *value, GError **error);

void slot_write(const Subject *subject, Slot slot, Value value);
