/* Tells ThreadSanitizer the order that GLib's locks impose. They are futexes inside a library that
 * is not instrumented, so it would otherwise report all that they guard. Only the `threads` preset
 * links this file, with the linker's --wrap. */
#include <glib.h>

void order_acquire(volatile void *address) __asm__("__tsan_acquire");
void order_release(volatile void *address) __asm__("__tsan_release");

/* Declares real_NAME, which is GLib's g_NAME, and begins the function that stands in for it. */
#define WRAP(type, name, parameters)                                                               \
    type real_##name parameters __asm__("__real_g_" #name);                                        \
    type wrap_##name parameters __asm__("__wrap_g_" #name);                                        \
    type wrap_##name parameters

WRAP(void, mutex_lock, (GMutex * mutex)) {
    real_mutex_lock(mutex);
    order_acquire(mutex);
}

WRAP(void, mutex_unlock, (GMutex * mutex)) {
    order_release(mutex);
    real_mutex_unlock(mutex);
}

WRAP(void, cond_wait, (GCond * condition, GMutex *mutex)) {
    order_release(mutex);
    real_cond_wait(condition, mutex);
    order_acquire(mutex);
}

WRAP(gboolean, once_init_enter, (volatile void *slot)) {
    gboolean is_first = real_once_init_enter(slot);
    order_acquire(slot);
    return is_first;
}

WRAP(void, once_init_leave, (volatile void *slot, gsize value)) {
    order_release(slot);
    real_once_init_leave(slot, value);
}
