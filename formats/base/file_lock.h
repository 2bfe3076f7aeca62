/* Makes our programs and threads take turns to compare a file and replace it. */
#pragma once

#include <glib.h>

typedef struct FileLock FileLock;

/* Waits for the lock of the folder that the file is in, or will be in. `path` is not a symlink. A
 * thread must hold one lock at most. Returns NULL where none can be had, as in a read-only folder:
 * the write that follows then has the better error. */
FileLock *file_lock(const char *path);
void file_unlock(FileLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileLock, file_unlock)
