/* Cuts UDMF text into tokens. */
#pragma once

#include "formats/import/doom/wad.h"

typedef struct UdmfScanner {
    const Lump *lump;
    gsize offset;
    int line;
    GString *text; /* of the last token, without its quotes; the caller's */
} UdmfScanner;

/* Any other token is one of the characters {}=; */
enum { UDMF_FAILED = -1, UDMF_END, UDMF_WORD, UDMF_STRING };

UdmfScanner udmf_scanner_start(const Lump *lump, GString *text);

/* A word is a name, a number or a keyword, in small letters. */
int udmf_scan(UdmfScanner *scanner, GError **error);

/* Sets an error that names the lump and the line, and returns false. */
bool udmf_fail(const UdmfScanner *scanner, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
