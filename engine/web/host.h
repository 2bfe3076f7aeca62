/* What the engine imports from the page's script, engine.js. */
#pragma once

#ifdef __wasm__
#define HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define HOST(name)
#endif

HOST("now") double host_milliseconds(void);

/* Ends play, and shows the message. */
HOST("fail") _Noreturn void host_fail(const char *message);
