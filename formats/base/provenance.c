#include "formats/base/provenance.h"

#include <sys/xattr.h>

static const char ATTRIBUTE[] = "user.enfilade.output";

enum { DIGEST_LETTERS = 64 };

static char *make_digest(const char *path, const char *command, GBytes *contents) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
    g_autofree char *all = g_strjoin("/", sum, name, command, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);
}

static char *state_file_for(const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    return g_build_filename(g_get_user_state_dir(), "enfilade", "outputs", name, NULL);
}

void provenance_record(const char *path, const char *temporary, const char *command,
                       GBytes *contents) {
    g_autofree char *digest = make_digest(path, command, contents);
    if (setxattr(temporary, ATTRIBUTE, digest, DIGEST_LETTERS, 0) == 0)
        return;
    g_autofree char *state_file = state_file_for(path);
    g_autofree char *folder = g_path_get_dirname(state_file);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(state_file, digest, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

static char *read_digest(const char *path) {
    char attribute[DIGEST_LETTERS];
    if (getxattr(path, ATTRIBUTE, attribute, sizeof attribute) == DIGEST_LETTERS)
        return g_strndup(attribute, DIGEST_LETTERS);
    g_autofree char *state_file = state_file_for(path);
    char *digest = NULL;
    g_file_get_contents(state_file, &digest, NULL, NULL);
    return digest;
}

bool provenance_matches(const char *path, const char *command, GBytes *contents) {
    g_autofree char *recorded = read_digest(path);
    g_autofree char *digest = recorded ? make_digest(path, command, contents) : NULL;
    return recorded && g_str_equal(recorded, digest);
}
