#include "formats/base/file.h"

#include "formats/base/error.h"
#include "formats/base/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/xattr.h>
#include <unistd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

enum { READ_BLOCK_BYTES = 1 << 16, MOST_SYMLINKS = 40 };

static bool fail(GError **error, const char *path, const char *verb, int cause,
                 const char *reason) {
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "%s: cannot be %s: %s",
                name, verb, reason ? reason : g_strerror(cause));
    return false;
}

bool file_fail_to_write(GError **error, const char *path, int cause) {
    const char *reason = NULL;
    if (cause == ENOSPC)
        reason = "the disk is full; free some space, or choose another disk";
    else if (cause == EDQUOT)
        reason = "your disk quota is used up; free some space, or choose another disk";
    else if (cause == EROFS)
        reason = "the disk is read-only; choose another";
    else if (cause == EACCES)
        reason = "the folder is read-only; change its permissions, or choose another";
    else if (cause == ENOENT)
        reason = "the folder does not exist";
    return fail(error, path, "written", cause, reason);
}

static GBytes *refuse_size(GError **error, const char *path, gsize most_bytes) {
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *limit = g_format_size_full(most_bytes, G_FORMAT_SIZE_IEC_UNITS);
    error_set(error, ENFILADE_ERROR_LIMIT, "%s: the file is larger than the limit of %s", name,
              limit);
    return NULL;
}

GBytes *file_read(const char *path, gsize most_bytes, GError **error) {
    g_autoptr(FILE) file = fopen(path, "rbe");
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0) {
        fail(error, path, "read", errno, NULL);
        return NULL;
    }
    if ((gsize)status.st_size > most_bytes)
        return refuse_size(error, path, most_bytes);

    /* A pipe has no size to ask for, so the limit is watched while reading too. */
    g_autoptr(GString) text = g_string_sized_new((gsize)status.st_size);
    char block[READ_BLOCK_BYTES];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;) {
        if (text->len + count > most_bytes)
            return refuse_size(error, path, most_bytes);
        g_string_append_len(text, block, (gssize)count);
    }
    if (ferror(file)) {
        fail(error, path, "read", errno, NULL);
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

char *file_follow_symlinks(const char *path) {
    char *target = g_strdup(path);
    for (int hops = 0; hops < MOST_SYMLINKS; hops++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

bool file_write_all(int descriptor, const char *data, gsize size) {
    while (size > 0) {
        ssize_t written = write(descriptor, data, size);
        if (written < 0 && errno != EINTR)
            return false;
        data += MAX(written, 0);
        size -= (gsize)MAX(written, 0);
    }
    return true;
}

/* A device or a pipe, such as /dev/stdout, must not be renamed over. Returns 0 or an errno. */
static int write_in_place(const char *path, const void *data, gsize size) {
    int descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return errno;
    int cause = file_write_all(descriptor, data, size) ? 0 : errno;
    close(descriptor);
    return cause;
}

/* The rename lasts through a power cut only once the folder is on the disk too. */
static void sync_folder(const char *folder) {
    int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/* Only root may give a file away, and some file systems have no modes: neither is a reason to lose
 * the save. The group is set apart from the owner, since any of its members may keep it. */
static void copy_permissions(const char *path, const struct stat *old, int descriptor) {
    static const char ACCESS_LIST[] = "system.posix_acl_access";
    G_GNUC_UNUSED int refused = fchown(descriptor, (uid_t)-1, old->st_gid);
    refused = fchown(descriptor, old->st_uid, (gid_t)-1);
    fchmod(descriptor, old->st_mode & 07777);
    char list[XATTR_SIZE_MAX];
    ssize_t size = getxattr(path, ACCESS_LIST, list, sizeof list);
    if (size > 0)
        fsetxattr(descriptor, ACCESS_LIST, list, (size_t)size, 0);
}

/* Closes the descriptor. Returns 0 or an errno. */
static int write_durably(int descriptor, const void *data, gsize size) {
    int cause = file_write_all(descriptor, data, size) && g_fsync(descriptor) == 0 ? 0 : errno;
    close(descriptor);
    return cause;
}

/* g_file_set_contents_full() passes the mode through the umask, skips the flush for a new file, and
 * names its temporary file in errors. */
static bool write_and_rename(const char *path, const struct stat *old, const void *data, gsize size,
                             const FileApproval *approval, GError **error) {
    g_autofree char *target = file_follow_symlinks(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".enfilade-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
    if (descriptor < 0)
        return file_fail_to_write(error, path, errno);
    if (old)
        copy_permissions(target, old, descriptor);
    int cause = write_durably(descriptor, data, size);
    bool is_done = cause == 0 || file_fail_to_write(error, path, cause);
    if (is_done) {
        g_autoptr(FileLock) lock = approval ? file_lock(target) : NULL;
        is_done = (!approval || approval->approve(target, temporary, approval->data, error)) &&
                  (g_rename(temporary, target) == 0 || file_fail_to_write(error, path, errno));
    }
    if (is_done)
        sync_folder(folder);
    else
        g_unlink(temporary);
    return is_done;
}

bool file_replace_if_approved(const char *path, const void *data, gsize size,
                              const FileApproval *approval, GError **error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        if (exists && errno == EACCES)
            return fail(error, path, "written", EACCES,
                        "the file is read-only; change its permissions, or choose another name");
        return file_fail_to_write(error, path, errno);
    }
    if (!exists || S_ISREG(old.st_mode))
        return write_and_rename(path, exists ? &old : NULL, data, size, approval, error);
    int cause = write_in_place(path, data, size);
    return cause == 0 || file_fail_to_write(error, path, cause);
}

bool file_replace(const char *path, const void *data, gsize size, GError **error) {
    return file_replace_if_approved(path, data, size, NULL, error);
}

bool file_holds(const char *path, GBytes *contents) {
    struct stat status;
    if (stat(path, &status) != 0)
        return !contents;
    if (!contents || !S_ISREG(status.st_mode))
        return false;
    g_autoptr(GBytes) present = file_read(path, g_bytes_get_size(contents), NULL);
    return present && g_bytes_equal(present, contents);
}

static bool approve_if_unchanged(const char *target, G_GNUC_UNUSED const char *temporary,
                                 void *expected, GError **error) {
    g_autofree char *name = g_filename_display_name(target);
    return file_holds(target, expected) ||
           error_set(error, ENFILADE_ERROR_CHANGED,
                     "%s: not written: something else has changed it meanwhile; try again", name);
}

bool file_replace_if_unchanged(const char *path, GBytes *expected, GBytes *contents,
                               GError **error) {
    return file_replace_if_approved(path, g_bytes_get_data(contents, NULL),
                                    g_bytes_get_size(contents),
                                    &(FileApproval){approve_if_unchanged, expected}, error);
}

char *file_back_up(const char *path, GBytes *contents, GError **error) {
    struct stat old;
    if (stat(path, &old) != 0) {
        fail(error, path, "read", errno, NULL);
        return NULL;
    }
    for (guint number = 1;; number++) {
        g_autofree char *copy = g_strdup_printf("%s.~%u~", path, number);
        int descriptor = g_open(copy, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (descriptor < 0 && errno == EEXIST) {
            /* A link may lead to the very file that is about to go. */
            if (!g_file_test(copy, G_FILE_TEST_IS_SYMLINK) && file_holds(copy, contents))
                return g_steal_pointer(&copy);
            continue;
        }
        if (descriptor < 0) {
            file_fail_to_write(error, copy, errno);
            return NULL;
        }
        copy_permissions(path, &old, descriptor);
        int cause =
            write_durably(descriptor, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
        if (cause != 0) {
            g_unlink(copy);
            file_fail_to_write(error, copy, cause);
            return NULL;
        }
        utimensat(AT_FDCWD, copy, (const struct timespec[]){old.st_atim, old.st_mtim}, 0);
        return g_steal_pointer(&copy);
    }
}

char *file_identity(const char *path) {
    struct stat status;
    if (!path || stat(path, &status) != 0)
        return NULL;
    return g_strdup_printf("%jx:%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

bool file_is_same(const char *a, const char *b) {
    g_autofree char *first = file_identity(a), *second = file_identity(b);
    return a && b && (g_str_equal(a, b) || (first && g_strcmp0(first, second) == 0));
}
