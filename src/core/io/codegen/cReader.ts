// The part of a generated header that is the same for every project. `$` stands for the prefix.

export const C_PRELUDE = `#include <stdbool.h>
#include "hillfort.h"

typedef enum $_status {
  $_ok,
  /* The level has no such row, or the entity has no such component. */
  $_not_found,
  /* The lists do not fit into what is left of the arena. */
  $_arena_full,
  /* The level was baked with other types than this header has. Bake it again, or write this again. */
  $_mismatch
} $_status;

/* Your memory, from which lists are taken: $_arena arena = {memory, sizeof memory, 0}; */
typedef struct $_arena {
  void *memory;
  size_t size;
  /* Set it back to 0 to use the memory again. */
  size_t used;
} $_arena;

typedef float $_vec3[3];
typedef float $_quat[4];`;

export const C_READER = String.raw`/* ---- The reader, which follows the tables below ---- */

typedef enum $_kind_ {
  $_u8_, $_i32_, $_u32_, $_f32_, $_f64_, $_i64_, $_text_, $_json_, $_choice_, $_struct_, $_list_
} $_kind_;

/* What stands in for a column that is baked only where it is used. */
typedef struct $_usual_ {
  double number;
  bool is_length;
  const char *text;
} $_usual_;

typedef struct $_field_ {
  /* What it adds to the name of a column. */
  const char *name;
  $_kind_ kind;
  size_t offset, size;
  /* A struct's members, a choice's names, or a list's one kind of item. */
  const struct $_field_ *parts;
  uint32_t part_count;
  const $_usual_ *usual;
} $_field_;

/* The first own_count fields are columns of its section. The others are in the "fields" section. */
typedef struct $_table_ {
  const char *kind, *name, *fields_name;
  size_t size;
  const $_field_ *fields;
  uint32_t own_count, field_count;
} $_table_;

typedef struct $_any_list_ {
  uint32_t count;
  const void *items;
} $_any_list_;

/* Rows of one section, and where they go. Its columns' names start at path + name_at. */
typedef struct $_rows_ {
  const hf_level *level;
  $_arena *arena;
  char *path;
  size_t name_at;
  hf_section section;
  uint32_t first, count;
  size_t stride;
} $_rows_;

enum { $_max_path_ = 2048 };

static inline uint8_t *$_take_($_arena *arena, uint32_t count, size_t size) {
  size_t start;
  if (!arena) return NULL;
  start = arena->used + ((0 - ((uintptr_t)arena->memory + arena->used)) & 7);
  if (start > arena->size || count > (arena->size - start) / size) return NULL;
  arena->used = start + count * size;
  return (uint8_t *)memset((uint8_t *)arena->memory + start, 0, count * size);
}

static inline bool $_put_text_(const $_field_ *field, const char *text, uint8_t *out) {
  if (!text) return false;
  if (field->kind != $_choice_) return memcpy(out, &text, sizeof text) != NULL;
  for (uint64_t index = 0; index < field->part_count; index++) {
    /* hf_open has made sure that the machine is little-endian. */
    if (strcmp(field->parts[index].name, text) == 0) return memcpy(out, &index, field->size) != NULL;
  }
  return false;
}

static inline bool $_put_number_(const $_field_ *field, double number, uint8_t *out) {
  if (field->kind == $_u8_) {
    const bool is_set = number > 0;
    return memcpy(out, &is_set, sizeof is_set) != NULL;
  }
  if (field->kind == $_i64_) {
    const bool fits = number >= -9223372036854775808.0 && number < 9223372036854775808.0;
    const int64_t whole = fits ? (int64_t)number : 0;
    return memcpy(out, &whole, sizeof whole) != NULL && fits;
  }
  return field->kind == $_f64_ && memcpy(out, &number, sizeof number) != NULL;
}

static inline bool $_put_(const $_rows_ *rows, const $_field_ *field, const hf_column *column,
                          uint32_t row, uint8_t *out) {
  static const hf_type types[] = {HF_U8,  HF_I32,  HF_U32,  HF_F32, HF_F64,
                                  HF_F64, HF_TEXT, HF_JSON, HF_TEXT};
  const hf_type type = types[field->kind];
  const bool is_text = type == HF_TEXT || type == HF_JSON;
  const $_usual_ *usual = field->usual;
  if (column->type == HF_NONE && usual) {
    const double factor = usual->is_length ? (double)rows->level->units_per_metre : 1;
    return is_text ? $_put_text_(field, usual->text, out)
                   : $_put_number_(field, usual->number * factor, out);
  }
  if (column->type != type || row >= column->rows) return false;
  if (is_text) return $_put_text_(field, hf_text(column, row), out);
  if (type == HF_U8) return $_put_number_(field, ((const uint8_t *)column->data)[row], out);
  if (type == HF_F64) return $_put_number_(field, ((const double *)column->data)[row], out);
  return 4 * column->width == field->size &&
         memcpy(out, (const uint8_t *)column->data + row * field->size, field->size) != NULL;
}

static inline $_status $_read_field_(const $_rows_ *rows, const $_field_ *field, size_t path_end,
                                     uint8_t *out);

/* The items of rows that follow each other do so too, so all of them are read at once. */
static inline $_status $_read_lists_(const $_rows_ *rows, const $_field_ *item, size_t path_end,
                                     uint8_t *out) {
  const uint32_t *ranges = hf_u32(&rows->section, rows->path + rows->name_at, 2);
  $_rows_ items = *rows;
  uint8_t *memory = NULL;
  uint64_t end;
  if (!ranges || (uint64_t)rows->first + rows->count > rows->section.rows) return $_mismatch;
  ranges += 2 * (size_t)rows->first;
  end = items.first = ranges[0];
  for (size_t row = 0; row < rows->count; end += ranges[2 * row++ + 1])
    if (ranges[2 * row] != end) return $_mismatch;
  if (end > UINT32_MAX) return $_mismatch;
  items.count = (uint32_t)end - items.first;
  if (items.count > 0 && !(memory = $_take_(rows->arena, items.count, item->size)))
    return $_arena_full;
  for (size_t row = 0; row < rows->count; row++) {
    $_any_list_ list = {ranges[2 * row + 1], NULL};
    if (list.count > 0) list.items = memory + (ranges[2 * row] - items.first) * item->size;
    memcpy(out + row * rows->stride, &list, sizeof list);
  }
  if (items.count == 0) return $_ok;
  memcpy(rows->path + path_end, "/*", 3);
  items.section = hf_find_section(rows->level, "fields", rows->path);
  items.name_at = path_end + 2;
  items.stride = item->size;
  return $_read_field_(&items, item, items.name_at, memory);
}

static inline $_status $_read_field_(const $_rows_ *rows, const $_field_ *field, size_t path_end,
                                     uint8_t *out) {
  const size_t length = strlen(field->name);
  $_status status = $_ok;
  if (path_end + length + 3 > $_max_path_) return $_mismatch;
  memcpy(rows->path + path_end, field->name, length + 1);
  out += field->offset;
  if (field->kind == $_list_) return $_read_lists_(rows, field->parts, path_end + length, out);
  if (field->kind == $_struct_) {
    for (uint32_t part = 0; status == $_ok && part < field->part_count; part++)
      status = $_read_field_(rows, &field->parts[part], path_end + length, out);
  } else {
    const hf_column column = hf_find_column(&rows->section, rows->path + rows->name_at);
    for (uint32_t row = 0; row < rows->count; row++)
      if (!$_put_(rows, field, &column, rows->first + row, out + row * rows->stride))
        return $_mismatch;
  }
  return status;
}

/* On failure, the rows are zeros and the arena is as it was. */
static inline $_status $_read_rows_(const hf_level *level, const $_table_ *table, uint32_t first,
                                    uint32_t count, void *out, $_arena *arena) {
  char path[$_max_path_];
  const hf_section section = hf_find_section(level, table->kind, table->name);
  const size_t used = arena ? arena->used : 0, length = strlen(table->fields_name);
  $_rows_ rows = {level, arena, path, 0, section, first, count, table->size};
  $_status status = first < section.rows && length < sizeof path ? $_ok : $_not_found;
  memset(out, 0, count * table->size);
  for (uint32_t index = 0; status == $_ok && index < table->field_count; index++) {
    if (index == table->own_count) {
      memcpy(path, table->fields_name, rows.name_at = length);
      rows.section = hf_find_section(level, "fields", table->fields_name);
    }
    status = $_read_field_(&rows, &table->fields[index], rows.name_at, (uint8_t *)out);
  }
  if (status != $_ok) memset(out, 0, count * table->size);
  if (status != $_ok && arena) arena->used = used;
  return status;
}

static inline $_status $_read_all_(const hf_level *level, const $_table_ *table, void *out,
                                   $_arena *arena) {
  const uint32_t count = hf_find_section(level, table->kind, table->name).rows;
  const size_t used = arena ? arena->used : 0;
  uint8_t *memory = count > 0 ? $_take_(arena, count, table->size) : NULL;
  const $_any_list_ list = {count, memory};
  $_status status = count > 0 ? $_arena_full : $_ok;
  if (memory) status = $_read_rows_(level, table, 0, count, memory, arena);
  if (status == $_ok) memcpy(out, &list, sizeof list);
  else memset(out, 0, sizeof list);
  if (status != $_ok && arena) arena->used = used;
  return status;
}

/* Entities are in the order of their ids, and components in the order of their entities. */
static inline uint32_t $_row_of_(const hf_level *level, const $_table_ *table, const char *entity) {
  const hf_section entities = hf_find_section(level, "entities", "");
  const hf_section section = hf_find_section(level, table->kind, table->name);
  const hf_column ids = hf_find_column(&entities, "id");
  const uint32_t *owners = hf_u32(&section, "entityRow", 1);
  uint32_t low = 0, high = owners ? section.rows : 0, found = UINT32_MAX;
  while (low < high) {
    const uint32_t middle = low + (high - low) / 2;
    const char *id = hf_text(&ids, owners[middle]);
    const int order = id ? strcmp(id, entity) : 1;
    if (order == 0) found = middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return found;
}`;
