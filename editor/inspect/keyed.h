/* Settings that name a key of the format, and so need no code of their own. */
#pragma once

#include "editor/inspect/key_path.h"
#include "editor/inspect/setting.h"

/* The values at a key path, as a new array of FieldRefs. A wall or a corner has only its own. */
GArray *setting_find_refs(const SettingContext *context, const void *record, const char *path);

/* The same for the setting's own key. */
GArray *setting_find_own_refs(const SettingContext *context, const void *record);

SettingValue field_ref_read(const SettingContext *context, FieldRef ref);

/* Checks what was typed, and returns it as it is to be stored. */
bool field_ref_prepare(const SettingContext *context, FieldRef ref, SettingValue *value,
                       GError **error);

void field_ref_write(const SettingContext *context, FieldRef ref, SettingValue value);
