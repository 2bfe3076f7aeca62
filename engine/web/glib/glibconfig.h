/* GLib for wasm32. Debian builds no such library, so the page compiles against GLib's own headers,
 * which this file fits to the platform, and links the few functions in this folder. They keep
 * GLib's contracts as far as the engine relies on them. One that is missing fails the link. */
#pragma once

#include <float.h>
#include <glib/gmacros.h>
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

typedef int8_t gint8;
typedef uint8_t guint8;
typedef int16_t gint16;
typedef uint16_t guint16;
typedef int32_t gint32;
typedef uint32_t guint32;
typedef int64_t gint64, goffset;
typedef uint64_t guint64;
typedef ptrdiff_t gssize;
typedef size_t gsize;
typedef intptr_t gintptr;
typedef uintptr_t guintptr;
typedef int GPid;

#define G_MININT INT_MIN
#define G_MAXINT INT_MAX
#define G_MAXUINT UINT_MAX
#define G_MAXULONG ULONG_MAX
#define G_MAXSIZE SIZE_MAX
#define G_GINT64_CONSTANT INT64_C
#define G_GUINT64_CONSTANT UINT64_C
#define GLIB_SIZEOF_VOID_P __SIZEOF_POINTER__
#define GLIB_SIZEOF_LONG __SIZEOF_LONG__
#define GLIB_SIZEOF_SIZE_T __SIZEOF_SIZE_T__
#define G_BYTE_ORDER G_LITTLE_ENDIAN
#define G_HAVE_ISO_VARARGS 1

#define GPOINTER_TO_INT(pointer) ((int)(intptr_t)(pointer))
#define GPOINTER_TO_UINT(pointer) ((unsigned)(uintptr_t)(pointer))
#define GINT_TO_POINTER(number) ((void *)(intptr_t)(number))
#define GUINT_TO_POINTER(number) ((void *)(uintptr_t)(number))

/* The headers are of this version, and an enumeration in them needs the rest. */
#define GLIB_MAJOR_VERSION 2
#define GLIB_MINOR_VERSION 74
#define GLIB_SYSDEF_POLLIN = 1
#define GLIB_SYSDEF_POLLPRI = 2
#define GLIB_SYSDEF_POLLOUT = 4
#define GLIB_SYSDEF_POLLERR = 8
#define GLIB_SYSDEF_POLLHUP = 16
#define GLIB_SYSDEF_POLLNVAL = 32

/* WASI has neither threads nor signals, so the headers that need them are marked as included. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define __G_DEPRECATED_THREAD_H__
#define __G_BACKTRACE_H__

/* Clang turns atomics into plain loads and stores here, so GLib's inline ones serve. */
#define G_ATOMIC_LOCK_FREE
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 1
// NOLINTEND(bugprone-reserved-identifier)
