/* The functions that libFuzzer looks for. */
#include "formats/tests/fuzz/support/mutate.h"
#include "formats/tests/fuzz/support/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most_size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    fuzz_read(data, size);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    bool has_strings = memchr(data, '"', size) && g_utf8_validate_len((char *)data, size, NULL);
    if (!has_strings || g_rand_int_range(random, 0, 3) == 0)
        return LLVMFuzzerMutate(data, size, most_size);
    g_autoptr(GString) text = g_string_new_len((char *)data, (gssize)size);
    mutate_text(text, random);
    size = MIN(text->len, most_size);
    memcpy(data, text->str, size);
    return size;
}
