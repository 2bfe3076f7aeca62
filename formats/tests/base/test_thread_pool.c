#include "formats/base/thread_pool.h"

#include <stdatomic.h>

enum { ITEM_COUNT = 50, POOL_SIZE = 4 };

typedef struct Items {
    atomic_int next;
    int visits[ITEM_COUNT];
    gulong microseconds; /* that each item takes on a worker */
    GThread *caller;
} Items;

static void visit_items(void *data, int thread_index) {
    Items *items = data;
    g_assert_cmpint(thread_index, <, POOL_SIZE);
    g_assert_true((thread_index == 0) == (g_thread_self() == items->caller));
    for (int item; (item = items->next++) < ITEM_COUNT;) {
        g_usleep(thread_index == 0 ? 1 : items->microseconds);
        items->visits[item]++;
    }
}

/* Slow workers make the caller sleep, and quick ones find it still spinning. */
static void test_each_run_finishes_every_item(void) {
    for (int size = 0; size <= POOL_SIZE; size++) {
        Items items = {.caller = g_thread_self()};
        g_autoptr(ThreadPool) pool = thread_pool_new("test", size, visit_items, &items);
        for (int run = 1; run <= 10; run++) {
            items.microseconds = run % 2 ? 1 : 5000;
            items.next = 0;
            thread_pool_run(pool);
            for (int item = 0; item < ITEM_COUNT; item++)
                g_assert_cmpint(items.visits[item], ==, run);
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/thread-pool/finishes", test_each_run_finishes_every_item);
    return g_test_run();
}
