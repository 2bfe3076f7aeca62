/* The engine as a child process, kept in step with a document.
 *
 * One change is on its way at a time, and later ones are joined while it is, so a slow or hung
 * engine costs the editor neither time nor memory. */
#pragma once

#include "editor/document/document.h"

typedef struct Preview Preview;

typedef enum { PREVIEW_STOPPED, PREVIEW_RUNNING, PREVIEW_HUNG } PreviewState;

typedef struct PreviewSettings {
    const char *const *command; /* the engine and its options; copied */
    guint patience_ms;          /* with no reply for this long, the engine counts as hung */
    /* Called when the state or the camera changes. `trouble` is for the user, or NULL. */
    void (*changed)(const char *trouble, void *data);
    void *data;
} PreviewSettings;

/* Starts nothing yet. The document must outlive it. */
Preview *preview_new(Document *document, PreviewSettings settings);
void preview_free(Preview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Preview, preview_free)

/* Starts the engine on the whole map, in place of any that is running. */
void preview_start(Preview *preview);
void preview_stop(Preview *preview);

PreviewState preview_state(const Preview *preview);

/* Returns false while the engine has no camera. */
bool preview_camera(const Preview *preview, Vec3 *at, double *yaw);

/* What the engine last said that it leaves out, or NULL. */
const char *preview_left_out(const Preview *preview);
