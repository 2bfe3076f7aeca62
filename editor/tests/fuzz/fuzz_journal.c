#include "editor/document/journal_text.h"
#include "formats/map/space.h"
#include "formats/map/verify.h"
#include "formats/tests/fuzz/support/target.h"

bool fuzz_read(const uint8_t *data, gsize size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(JournalContents) contents = journal_parse((const char *)data, size, &error);
    if (!fuzz_check_outcome(contents, error))
        return false;
    /* What is recovered can be edited and saved. */
    g_assert_true(change_verify(contents->change, contents->base, NULL));
    g_autoptr(Space) space = space_new(contents->base);
    change_free(space_apply(space, contents->change));
    fuzz_check_round_trip(contents->base);
    return !contents->is_damaged;
}
