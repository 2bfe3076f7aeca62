#include "formats/convert/names.h"

void names_make_distinct(GPtrArray *names) {
    /* From each folded name to the last number given out for it; 0 until its owner is reached. */
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint index = 0; index < names->len; index++)
        g_hash_table_insert(numbers, g_utf8_casefold(names->pdata[index], -1), NULL);
    for (guint index = 0; index < names->len; index++) {
        char *name = names->pdata[index];
        char *folded = g_utf8_casefold(name, -1);
        int number = GPOINTER_TO_INT(g_hash_table_lookup(numbers, folded)) + 1;
        for (; number > 1; number++) {
            g_autofree char *candidate = g_strdup_printf("%s-%d", folded, number);
            if (!g_hash_table_contains(numbers, candidate)) {
                names->pdata[index] = g_strdup_printf("%s-%d", name, number);
                g_free(name);
                break;
            }
        }
        g_hash_table_insert(numbers, folded, GINT_TO_POINTER(number));
    }
}
