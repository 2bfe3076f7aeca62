/* Users' text, made fit to draw. A name may be of any length and hold any character, but Cairo
 * refuses noncharacters, XML cannot hold them or most controls, and Pango takes seconds to wrap a
 * long word. The results are for the eye alone, and are never stored or looked up. */
#pragma once

#include <glib.h>

/* In characters. */
enum { DISPLAY_NAME_LENGTH = 80, DISPLAY_MESSAGE_LENGTH = 1000 };

/* One line of at most `length` characters, with an ellipsis in the middle if it is cut. Controls
 * become spaces; noncharacters and bytes that are not UTF-8 become U+FFFD. NULL gives NULL. */
char *display_line(const char *text, glong length);

/* The same for text that will be wrapped. It keeps its line feeds, and each overlong word is cut
 * first, so that a sentence about a long name is still whole. */
char *display_paragraphs(const char *text, glong length);
