#include "formats/base/thread.h"

GThread *thread_start(const char *name, GThreadFunc function, void *data) {
    return g_thread_try_new(name, function, data, NULL);
}
