/* The widget of one of the inspector's knobs. */
#pragma once

#include "editor/inspect/inspector.h"
#include "editor/ui/editor.h"

typedef struct ControlType ControlType;

typedef struct KnobView {
    Editor *editor;
    Inspector *inspector;
    Knob knob;
    const ControlType *type;
    GtkWidget *widget;
    bool is_showing;     /* the widget's signals come from `show`, not from the user */
    bool is_typed;       /* its text has been edited since it was last shown or entered */
    bool offers_choices; /* the user has come to its menu */
} KnobView;

struct ControlType {
    /* The widget hands what the user enters to knob_view_enter(). */
    GtkWidget *(*create)(KnobView *view);
    /* `value` is NULL when the items differ. May be NULL. */
    void (*show)(KnobView *view, const Value *value);
};

/* Makes the view's widget, with its tooltip and its accessible name. */
void knob_view_create(KnobView *view, const ControlType *type);

/* Shows the items' value, and returns whether any of them has the setting. */
bool knob_view_update(KnobView *view);

/* Makes the edit, or shows why not. */
void knob_view_enter(KnobView *view, Value value);
