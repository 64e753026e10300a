#include "record.h"

static double number_at(const hf_column *column, size_t at) {
  switch (column->type) {
  case HF_U8: return ((const uint8_t *)column->data)[at];
  case HF_I32: return ((const int32_t *)column->data)[at];
  case HF_U32: return ((const uint32_t *)column->data)[at];
  case HF_F32: return ((const float *)column->data)[at];
  case HF_F64: return ((const double *)column->data)[at];
  default: return 0;
  }
}

Record read_record(const hf_section *section, uint32_t row) {
  Record record = {0};
  for (uint32_t index = 0; row < section->rows && index < section->column_count; index++) {
    const hf_column column = hf_column_at(section, index);
    if (column.width > 4) continue;
    Field field = {.name = copy_text(column.name), .type = column.type, .width = column.width};
    field.text = copy_text(hf_text(&column, row));
    for (uint32_t at = 0; at < column.width; at++)
      field.numbers[at] = number_at(&column, (size_t)row * column.width + at);
    PUSH(record, field);
  }
  return record;
}

void free_record(Record *record) {
  EACH(Field, field, *record) free(field->name), free(field->text);
  CLEAR(*record);
}

Field *find_field(const Record *record, const char *name) {
  EACH(Field, field, *record)
    if (strcmp(field->name, name) == 0) return field;
  return NULL;
}

static const double *numbers_in(const Record *record, const char *name) {
  static const double zeros[4];
  const Field *field = find_field(record, name);
  return field ? field->numbers : zeros;
}

double number_in(const Record *record, const char *name) { return *numbers_in(record, name); }

Vec3 vector_in(const Record *record, const char *name) {
  const double *numbers = numbers_in(record, name);
  return (Vec3){numbers[0], numbers[1], numbers[2]};
}

const char *text_in(const Record *record, const char *name) {
  const Field *field = find_field(record, name);
  return field ? field->text : "";
}

Transform transform_in(const Record *record) {
  const double *turn = numbers_in(record, "quaternion");
  return (Transform){vector_in(record, "position"),
                     {turn[0], turn[1], turn[2], turn[3]},
                     vector_in(record, "scale")};
}

bool is_row(const Record *record, const char *name, size_t rows) {
  return number_in(record, name) >= 0 && number_in(record, name) < rows;
}

bool is_row_or_none(const Record *record, const char *name, size_t rows) {
  return number_in(record, name) == -1 || is_row(record, name, rows);
}

bool is_range(const Record *record, const char *first, const char *count, size_t rows) {
  const double from = number_in(record, first), size = number_in(record, count);
  return from >= 0 && size >= 0 && from + size <= rows;
}
