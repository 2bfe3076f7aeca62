/* Works the inspector by the labels that a user sees. */
#pragma once

#include "editor/inspect/inspector.h"
#include "editor/tests/support/workbench.h"

/* Selects one item, or adds it to the selection. */
void workbench_select(Workbench *bench, ItemKind kind, const char *id, int index);
void workbench_select_also(Workbench *bench, ItemKind kind, const char *id, int index);

/* The first control with that label that shows. Asserts that there is one. */
InspectorControl control_find(Inspector *inspector, const char *label, int part);

/* These return whether the edit was made, and leave any refusal in the bench. */
bool control_enter(Workbench *bench, Inspector *inspector, const char *label, int part,
                   SettingValue value);

#define control_set(bench, inspector, label, ...)                                                  \
    g_assert_true(control_enter(bench, inspector, label, 0, (SettingValue){__VA_ARGS__}))
#define control_press(bench, inspector, label) control_set(bench, inspector, label, .number = 1)
