/* Makes docs/3dm.schema.json from the rows in formats/map/schema.c. */
#pragma once

/* The text of the file. Free with g_free(). */
char *json_schema_generate(void);
