/* A copy of one row of a section, which outlives the file's bytes and which scripts can change. */
#pragma once

#include "base.h"
#include "hillfort.h"

typedef struct {
  char *name;
  /* HF_U8 is a truth value. */
  hf_type type;
  uint32_t width;
  double numbers[4];
  /* Of HF_TEXT and HF_JSON, and otherwise empty. */
  char *text;
} Field;

typedef LIST(Field) Record;

/* Empty if there is no such row. */
Record read_record(const hf_section *section, uint32_t row);
void free_record(Record *record);

Field *find_field(const Record *record, const char *name);
/* Each of these gives zero or an empty text for a field that is not there. */
double number_in(const Record *record, const char *name);
Vec3 vector_in(const Record *record, const char *name);
const char *text_in(const Record *record, const char *name);
Transform transform_in(const Record *record);

/* A field as a row of a table that has `rows`, where -1 means none. False if it is neither. */
bool is_row_or_none(const Record *record, const char *name, size_t rows);
bool is_row(const Record *record, const char *name, size_t rows);
/* Whether `count` of them from `first` lie among `rows`. */
bool is_range(const Record *record, const char *first, const char *count, size_t rows);

/* A file whose checksums hold may still come from a faulty tool, so each reference is checked. */
#define OUT_OF_RANGE "The baked level is damaged: a row refers to one that is not there."
#define NO_COLUMN "The baked level is damaged: a column is missing or has the wrong size."
