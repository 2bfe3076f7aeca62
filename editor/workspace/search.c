#include "editor/workspace/search.h"

char *search_fold(const char *text) {
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *folded = g_utf8_casefold(text, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
}

bool search_matches(const char *name, const char *query) {
    while (*query) {
        gsize length = strcspn(query, " ");
        if (!memmem(name, strlen(name), query, length))
            return false;
        query += length + (query[length] == ' ');
    }
    return true;
}

int search_rank(const char *name, const char *query) {
    if (g_str_has_prefix(name, query))
        return name[strlen(query)] != '\0';
    g_autofree char *word = g_strconcat(" ", query, NULL);
    if (strstr(name, word))
        return 2;
    return search_matches(name, query) ? 3 : 4;
}
