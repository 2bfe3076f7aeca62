/* The keys of each kind of record, as data. Reading, writing, verifying, copying, comparing and
 * freeing all follow these tables, so a new key is one member and one line. */
#pragma once

#include "formats/map/records.h"

/* The latest version of the format. */
enum { FORMAT_VERSION = 2 };

typedef enum {
    FIELD_NUMBER,  /* double */
    FIELD_WHOLE,   /* int */
    FIELD_FLAG,    /* bool */
    FIELD_PAIR,    /* Vec2 */
    FIELD_TRIPLE,  /* Vec3 */
    FIELD_COLOUR,  /* Colour */
    FIELD_CHOICE,  /* an enum, named by `choices` */
    FIELD_FACE,    /* FaceName */
    FIELD_TEXT,    /* char *, NULL when absent */
    FIELD_JSON,    /* the same, holding a JSON object */
    FIELD_GROUP,   /* a struct of `schema`, in place */
    FIELD_POINTER, /* a struct of `schema` on the heap, NULL when absent */
    FIELD_LIST,    /* a struct laid out as FieldList, of `item` */
} FieldType;

typedef struct Schema Schema;
typedef struct Field Field;

struct Field {
    const char *key; /* NULL ends a table of fields */
    FieldType type;
    unsigned kinds; /* if not 0, a bit for each PortalKind that takes the key */
    int since;      /* the version of the format that brought the key; 0 for the first */
    size_t offset;
    size_t presence;  /* if not 0, the offset of a bool that says whether the key is there */
    double low, high; /* the range of each number, or of a list's length; any, if they are equal */
    const char *const *choices; /* ended by NULL */
    const Schema *schema;
    const Field *item;
    bool required;
    bool blank_is_default; /* a list that is left out when all its items are defaults */
};

struct Schema {
    size_t size;
    const void *defaults; /* NULL for a group that its record's defaults cover */
    const Field *fields;
    /* Rules that span keys; may be NULL. A message starts with the rest of the path: ".scale: ". */
    bool (*verify)(const void *value, GError **error);
};

typedef struct FieldList {
    void *items;
    int count;
} FieldList;

const Schema *schema_of_table(Table table);
extern const Schema surface_schema, shape_schema, motion_schema, palette_options_schema;
extern const Schema player_schema;

/* Whether a portal of this kind takes the key. True of every other record's keys. */
bool field_applies(const Field *field, const void *owner);

/* Whether the key would be written: it applies, and is required or is not at its default. */
bool field_is_written(const Field *field, const Schema *schema, const void *owner);

/* The bytes that one value of the field takes. */
size_t field_size(const Field *field);

static inline void *field_value(const Field *field, const void *owner) {
    return (char *)owner + field->offset;
}

static inline FieldList field_list(const void *value) {
    FieldList list;
    memcpy(&list, value, sizeof list);
    return list;
}

static inline void *field_list_item(const Field *field, FieldList list, int index) {
    return (char *)list.items + field_size(field->item) * (size_t)index;
}

/* After a plain copy of the struct, gives it copies of its own of all that it points to. */
void schema_deepen(const Schema *schema, void *value);

/* Frees all that the struct points to. */
void schema_clear(const Schema *schema, void *value);

bool schema_equal(const Schema *schema, const void *a, const void *b);

/* The lowest version of the format that has every key that would be written. */
int schema_version(const Schema *schema, const void *value);
