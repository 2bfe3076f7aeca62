/* The lock is on a file of its own. The file to be replaced may not exist yet, and a script may
 * hold it, or its folder, with flock(1) while it runs one of our commands. */
#include "formats/base/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <sys/file.h>

struct FileLock {
    char *path;
    int descriptor;
};

static int open_and_lock(const char *path) {
    /* NFS locks only what is open for writing, but another user's file may only be readable. */
    int descriptor = g_open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor < 0 && errno == EACCES)
        descriptor = g_open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC, 0);
    while (descriptor >= 0 && flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
    return descriptor;
}

/* Each holder deletes the file as it lets go, so a waiter may have locked one that is gone. */
static bool is_still_at(int descriptor, const char *path) {
    struct stat held, named;
    return fstat(descriptor, &held) == 0 && lstat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

FileLock *file_lock(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *lock_path = g_build_filename(folder, ".enfilade-locked", NULL);
    for (int descriptor; (descriptor = open_and_lock(lock_path)) >= 0; close(descriptor)) {
        if (is_still_at(descriptor, lock_path)) {
            FileLock *lock = g_new(FileLock, 1);
            *lock = (FileLock){g_steal_pointer(&lock_path), descriptor};
            return lock;
        }
    }
    return NULL;
}

void file_unlock(FileLock *lock) {
    g_unlink(lock->path);
    close(lock->descriptor);
    g_free(lock->path);
    g_free(lock);
}
