/* The widget of one of the inspector's controls. */
#pragma once

#include "editor/inspect/inspector.h"
#include "editor/ui/core/editor.h"

typedef struct ControlType ControlType;

typedef struct ControlView {
    Editor *editor;
    Inspector *inspector;
    InspectorControl control;
    const ControlType *type;
    GtkWidget *widget;
    bool is_showing;     /* the widget's signals come from `show`, not from the user */
    bool is_typed;       /* its text has been edited since it was last shown or entered */
    bool offers_choices; /* the user has come to its menu */
} ControlView;

struct ControlType {
    /* The widget hands what the user enters to control_view_enter(). */
    GtkWidget *(*create)(ControlView *view);
    /* `value` is NULL when the items differ. May be NULL. */
    void (*show)(ControlView *view, const SettingValue *value);
};

/* Makes the view's widget, with its tooltip and its accessible name. */
void control_view_create(ControlView *view, const ControlType *type);

/* Shows the items' value, and returns whether any of them has the setting. */
bool control_view_update(ControlView *view);

/* Makes the edit, or shows why not. */
void control_view_enter(ControlView *view, SettingValue value);
