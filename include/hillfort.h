/*
 * hillfort.h: reads baked Hillfort levels (.level.bin). C99 or C++, MIT licence.
 *
 * It allocates nothing and copies nothing: every pointer leads into the bytes that you pass in.
 * Those must stay alive, and be aligned to 8 as malloc and mmap give them. All functions may be
 * called from several threads at once. docs/engines.md lists the sections and their columns.
 *
 *   hf_level level;
 *   hf_status status = hf_load(&level, bytes, size);
 *   if (status != HF_OK) return fail(hf_explain(status));
 *
 *   hf_section pines = hf_find_section(&level, "doodads", "pine");
 *   const float *position = hf_f32(&pines, "position", 3);
 *   for (uint32_t i = 0; i < pines.rows; i++) plant(position + 3 * i);
 *
 * To use a faster CRC-32, define HILLFORT_CRC32(bytes, size) before including this file.
 */
#ifndef HILLFORT_H
#define HILLFORT_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define HF_VERSION 1

typedef enum hf_status {
  HF_OK,
  HF_NOT_BAKED,
  HF_TRUNCATED,
  HF_OTHER_VERSION,
  HF_BAD_CHECKSUM,
  HF_MALFORMED,
  HF_UNUSABLE_MEMORY
} hf_status;

typedef enum hf_type { HF_NONE, HF_U8, HF_I32, HF_U32, HF_F32, HF_F64, HF_TEXT, HF_JSON } hf_type;

typedef struct hf_level {
  const uint8_t *bytes;
  uint32_t section_count;
  float units_per_metre;
  /* Which of glTF's axes each of x, y and z is: 1, 2 or 3, negative if reversed. */
  int axes[3];
} hf_level;

/* One that is not found has no rows and no columns, and its kind is NULL. */
typedef struct hf_section {
  const char *kind;
  const char *name;
  uint32_t rows;
  uint32_t column_count;
  /* Where it lies in the file. */
  uint32_t offset;
  uint32_t size;
  uint32_t checksum;
  const uint8_t *file_;
  const uint8_t *columns_;
} hf_section;

/* One that is not found has the type HF_NONE, and its data is NULL. */
typedef struct hf_column {
  const char *name;
  hf_type type;
  /* The values in each row. */
  uint32_t width;
  uint32_t rows;
  uint32_t size;
  const void *data;
} hf_column;

static inline const char *hf_explain(hf_status status) {
  switch (status) {
  case HF_OK: return "The level is sound.";
  case HF_NOT_BAKED: return "This is not a baked level.";
  case HF_TRUNCATED: return "The baked level is cut short.";
  case HF_OTHER_VERSION: return "The baked level has another version than this reader.";
  case HF_BAD_CHECKSUM: return "The baked level is damaged: a checksum is wrong.";
  case HF_MALFORMED: return "The baked level is damaged: its parts do not fit together.";
  case HF_UNUSABLE_MEMORY: return "The bytes must be aligned to 8, on a little-endian machine.";
  }
  return "Unknown status.";
}

/* ---- Internals ---- */

enum { HF_HEADER_ = 112, HF_SECTION_ = 32, HF_COLUMN_ = 16, HF_MAX_NAME_ = 1024 };

static inline uint32_t hf_word_(const uint8_t *at) {
  uint32_t word;
  memcpy(&word, at, sizeof word);
  return word;
}

#ifndef HILLFORT_CRC32
#define HILLFORT_CRC32(bytes, size) hf_crc32_(bytes, size)
/* The tables are built on the stack, which takes microseconds and needs no lock. */
static inline uint32_t hf_crc32_(const uint8_t *bytes, size_t size) {
  uint32_t table[8][256];
  uint32_t crc = 0xffffffffu;
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t rest = byte;
    for (int bit = 0; bit < 8; bit++) rest = (rest >> 1) ^ ((rest & 1) ? 0xedb88320u : 0);
    table[0][byte] = rest;
  }
  for (int zeros = 1; zeros < 8; zeros++) {
    for (int byte = 0; byte < 256; byte++)
      table[zeros][byte] = (table[zeros - 1][byte] >> 8) ^ table[0][table[zeros - 1][byte] & 255];
  }
  for (; size >= 8; bytes += 8, size -= 8) {
    crc ^= hf_word_(bytes);
    crc = table[7][crc & 255] ^ table[6][(crc >> 8) & 255] ^ table[5][(crc >> 16) & 255] ^
          table[4][crc >> 24] ^ table[3][bytes[4]] ^ table[2][bytes[5]] ^ table[1][bytes[6]] ^
          table[0][bytes[7]];
  }
  for (; size > 0; bytes++, size--) crc = (crc >> 8) ^ table[0][(crc ^ *bytes) & 255];
  return ~crc;
}
#endif

static inline int hf_is_name_(const uint8_t *file, uint32_t name, uint64_t names_at) {
  const uint32_t directory_size = hf_word_(file + 20);
  const uint32_t limit = HF_MAX_NAME_;
  if (name < names_at || name >= directory_size) return 0;
  return memchr(file + name, 0, directory_size - name < limit ? directory_size - name : limit) != NULL;
}

static inline int hf_column_fits_(const uint8_t *entry, uint64_t rows) {
  static const uint8_t sizes[] = {0, 1, 4, 4, 4, 8};
  const uint32_t type = hf_word_(entry + 4) & 0xffff, width = hf_word_(entry + 4) >> 16;
  const uint32_t size = hf_word_(entry + 12);
  if (type == HF_TEXT || type == HF_JSON) return width == 1 && 4 * (rows + 1) <= size;
  return type >= HF_U8 && type <= HF_F64 && width > 0 && rows * width * sizes[type] == size;
}

/* Each piece must start where the last ended, so no byte escapes a checksum. */
static inline int hf_directory_fits_(const uint8_t *file) {
  const uint32_t sections = hf_word_(file + 24), columns = hf_word_(file + 28);
  const uint64_t columns_at = HF_HEADER_ + (uint64_t)sections * HF_SECTION_;
  const uint64_t names_at = columns_at + (uint64_t)columns * HF_COLUMN_;
  uint64_t end = hf_word_(file + 20), column = 0;
  if (names_at > end || end % 16 != 0) return 0;
  for (uint32_t index = 0; index < sections; index++) {
    const uint8_t *section = file + HF_HEADER_ + (size_t)index * HF_SECTION_;
    const uint64_t section_end = end + hf_word_(section + 16);
    const uint64_t last = column + hf_word_(section + 28);
    if (!hf_is_name_(file, hf_word_(section), names_at)) return 0;
    if (!hf_is_name_(file, hf_word_(section + 4), names_at)) return 0;
    if (hf_word_(section + 12) != end || hf_word_(section + 24) != column) return 0;
    if (last == column || last > columns) return 0;
    for (; column < last; column++) {
      const uint8_t *entry = file + columns_at + column * HF_COLUMN_;
      if (!hf_is_name_(file, hf_word_(entry), names_at) || hf_word_(entry + 8) != end) return 0;
      if (!hf_column_fits_(entry, hf_word_(section + 8))) return 0;
      end = (end + hf_word_(entry + 12) + 15) / 16 * 16;
    }
    if (end != section_end) return 0;
  }
  return end == hf_word_(file + 16);
}

/* ---- Sections and columns ---- */

static inline hf_section hf_section_at(const hf_level *level, uint32_t index) {
  hf_section section;
  memset(&section, 0, sizeof section);
  if (index < level->section_count) {
    const uint8_t *file = level->bytes;
    const uint8_t *entry = file + HF_HEADER_ + (size_t)index * HF_SECTION_;
    const uint8_t *columns = file + HF_HEADER_ + (size_t)level->section_count * HF_SECTION_;
    section.kind = (const char *)file + hf_word_(entry);
    section.name = (const char *)file + hf_word_(entry + 4);
    section.rows = hf_word_(entry + 8);
    section.offset = hf_word_(entry + 12);
    section.size = hf_word_(entry + 16);
    section.checksum = hf_word_(entry + 20);
    section.column_count = hf_word_(entry + 28);
    section.file_ = file;
    section.columns_ = columns + (size_t)hf_word_(entry + 24) * HF_COLUMN_;
  }
  return section;
}

/* The name is "" where there is only one section of the kind. */
static inline hf_section hf_find_section(const hf_level *level, const char *kind, const char *name) {
  for (uint32_t index = 0;; index++) {
    const hf_section section = hf_section_at(level, index);
    if (!section.kind || (strcmp(section.kind, kind) == 0 && strcmp(section.name, name) == 0))
      return section;
  }
}

static inline hf_column hf_column_at(const hf_section *section, uint32_t index) {
  hf_column column;
  memset(&column, 0, sizeof column);
  if (index < section->column_count) {
    const uint8_t *entry = section->columns_ + (size_t)index * HF_COLUMN_;
    column.name = (const char *)section->file_ + hf_word_(entry);
    column.type = (hf_type)(hf_word_(entry + 4) & 0xffff);
    column.width = hf_word_(entry + 4) >> 16;
    column.rows = section->rows;
    column.data = section->file_ + hf_word_(entry + 8);
    column.size = hf_word_(entry + 12);
  }
  return column;
}

static inline hf_column hf_find_column(const hf_section *section, const char *name) {
  for (uint32_t index = 0;; index++) {
    const hf_column column = hf_column_at(section, index);
    if (!column.name || strcmp(column.name, name) == 0) return column;
  }
}

/* `rows * width` numbers, or NULL if there is no such column of that type and width. */
#define HF_NUMBERS_(function, number, code)                                                        \
  static inline const number *function(const hf_section *section, const char *name,                \
                                       uint32_t width) {                                           \
    const hf_column column = hf_find_column(section, name);                                        \
    return column.type == code && column.width == width ? (const number *)column.data : NULL;      \
  }
HF_NUMBERS_(hf_u8, uint8_t, HF_U8)
HF_NUMBERS_(hf_i32, int32_t, HF_I32)
HF_NUMBERS_(hf_u32, uint32_t, HF_U32)
HF_NUMBERS_(hf_f32, float, HF_F32)
HF_NUMBERS_(hf_f64, double, HF_F64)
#undef HF_NUMBERS_

/* A row of a text or JSON column as UTF-8 that ends in a zero, or NULL if there is none. */
static inline const char *hf_text(const hf_column *column, uint32_t row) {
  if ((column->type == HF_TEXT || column->type == HF_JSON) && row < column->rows) {
    const uint8_t *data = (const uint8_t *)column->data;
    const uint32_t start = hf_word_(data + 4 * (size_t)row);
    const uint32_t end = hf_word_(data + 4 * (size_t)row + 4);
    if (start < end && end <= column->size && data[end - 1] == 0) return (const char *)data + start;
  }
  return NULL;
}

/* ---- Opening ---- */

/*
 * Checks the header and directory, and reads no section. After it, nothing in this file reads out
 * of bounds; but a section's values are not known to be undamaged until hf_check_section says so.
 * On failure, the level has no sections.
 */
static inline hf_status hf_open(hf_level *level, const void *bytes, size_t size) {
  static const uint8_t one[4] = {1, 0, 0, 0};
  const uint8_t *file = (const uint8_t *)bytes;
  memset(level, 0, sizeof *level);
  if (size > 0 && memcmp(file, "HILLFORT", size < 8 ? size : 8) != 0) return HF_NOT_BAKED;
  if (size < HF_HEADER_) return HF_TRUNCATED;
  if ((uintptr_t)bytes % 8 != 0 || hf_word_(one) != 1) return HF_UNUSABLE_MEMORY;
  if (hf_word_(file + 8) != HF_VERSION) return HF_OTHER_VERSION;
  if (size < hf_word_(file + 16)) return HF_TRUNCATED;
  if (hf_word_(file + 20) < HF_HEADER_ || hf_word_(file + 20) > size) return HF_MALFORMED;
  if (hf_word_(file + 12) != HILLFORT_CRC32(file + 16, hf_word_(file + 20) - 16))
    return HF_BAD_CHECKSUM;
  if (size != hf_word_(file + 16) || !hf_directory_fits_(file)) return HF_MALFORMED;
  level->bytes = file;
  level->section_count = hf_word_(file + 24);
  memcpy(&level->units_per_metre, file + 32, sizeof(float));
  for (int axis = 0; axis < 3; axis++) level->axes[axis] = (int8_t)file[36 + axis];
  return HF_OK;
}

/* Check only the sections that you use, or share them out among threads. */
static inline hf_status hf_check_section(const hf_section *section) {
  if (!section->kind) return HF_OK;
  if (section->checksum != HILLFORT_CRC32(section->file_ + section->offset, section->size))
    return HF_BAD_CHECKSUM;
  for (uint32_t index = 0; index < section->column_count; index++) {
    const hf_column column = hf_column_at(section, index);
    const uint8_t *starts = (const uint8_t *)column.data;
    if (column.type != HF_TEXT && column.type != HF_JSON) continue;
    if (hf_word_(starts) != 4 * (column.rows + 1)) return HF_MALFORMED;
    if (hf_word_(starts + 4 * (size_t)column.rows) != column.size) return HF_MALFORMED;
    for (uint32_t row = 0; row < column.rows; row++)
      if (!hf_text(&column, row)) return HF_MALFORMED;
  }
  return HF_OK;
}

/* Opens a level and checks every byte of it. */
static inline hf_status hf_load(hf_level *level, const void *bytes, size_t size) {
  hf_status status = hf_open(level, bytes, size);
  for (uint32_t index = 0; status == HF_OK && index < level->section_count; index++) {
    const hf_section section = hf_section_at(level, index);
    status = hf_check_section(&section);
  }
  if (status != HF_OK) memset(level, 0, sizeof *level);
  return status;
}

/* ---- Looking up ---- */

#define HF_NO_ROW UINT32_MAX

/* The first row whose text in a column is `text`, or HF_NO_ROW. It reads the rows one by one. */
static inline uint32_t hf_find_row(const hf_section *section, const char *column, const char *text) {
  const hf_column texts = hf_find_column(section, column);
  for (uint32_t row = 0; row < texts.rows; row++) {
    const char *each = hf_text(&texts, row);
    if (each && strcmp(each, text) == 0) return row;
  }
  return HF_NO_ROW;
}

/* Ids are sorted as UTF-16, in which the characters that start with 0xee and 0xef come last. */
static inline int hf_compare_ids_(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  const int first = (uint8_t)*a, second = (uint8_t)*b;
  return (first >> 1 == 0x77 ? first + 16 : first) - (second >> 1 == 0x77 ? second + 16 : second);
}

/* An entity's row in "entities", or HF_NO_ROW. It is a binary search. */
static inline uint32_t hf_find_entity(const hf_level *level, const char *id) {
  const hf_section entities = hf_find_section(level, "entities", "");
  const hf_column ids = hf_find_column(&entities, "id");
  for (uint32_t low = 0, high = ids.rows; low < high;) {
    const uint32_t middle = low + (high - low) / 2;
    const char *each = hf_text(&ids, middle);
    const int order = hf_compare_ids_(each ? each : "", id);
    if (order == 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return HF_NO_ROW;
}

/* An entity's first row in a "components" section, or HF_NO_ROW. Any others of its own follow it. */
static inline uint32_t hf_find_component(const hf_section *components, uint32_t entity_row) {
  const uint32_t *owners = hf_u32(components, "entityRow", 1);
  uint32_t low = 0, high = owners ? components->rows : 0;
  while (low < high) {
    const uint32_t middle = low + (high - low) / 2;
    if (owners[middle] < entity_row) low = middle + 1;
    else high = middle;
  }
  return owners && low < components->rows && owners[low] == entity_row ? low : HF_NO_ROW;
}

/* ---- The ground ---- */

/* A place on the map is the two coordinates that are not up: x and z, or x and y where z is up. */
typedef struct hf_ground {
  /* width * depth of them, row by row. NULL in a level without terrain. */
  const float *heights;
  uint32_t width, depth;
  /* The place of the first sample, and the step to the next column and to the next row. */
  float origin[2], step[2];
} hf_ground;

static inline hf_ground hf_find_ground(const hf_level *level) {
  const hf_section terrain = hf_find_section(level, "terrain", "");
  const hf_section samples = hf_find_section(level, "ground", "");
  const uint32_t *width = hf_u32(&terrain, "width", 1), *depth = hf_u32(&terrain, "depth", 1);
  const float *origin = hf_f32(&terrain, "origin", 3);
  const float *across = hf_f32(&terrain, "columnStep", 3), *along = hf_f32(&terrain, "rowStep", 3);
  const int second = level->axes[1] == 2 ? 2 : 1;
  hf_ground ground;
  memset(&ground, 0, sizeof ground);
  if (terrain.rows != 1 || !width || !depth || !origin || !across || !along) return ground;
  if (*width < 2 || *depth < 2 || (uint64_t)*width * *depth != samples.rows) return ground;
  ground.heights = hf_f32(&samples, "height", 1);
  ground.width = *width, ground.depth = *depth;
  ground.origin[0] = origin[0], ground.origin[1] = origin[second];
  ground.step[0] = across[0], ground.step[1] = along[second];
  return ground;
}

/* The cell along one side in which a place lies, and how far into it. NaN counts as the first. */
static inline uint32_t hf_cell_(float samples_in, uint32_t samples, float *share) {
  const double last = samples - 1, at = samples_in > 0 ? (double)samples_in : 0;
  const uint32_t cell = at < last ? (uint32_t)at : samples - 2;
  *share = at < last ? (float)(at - cell) : 1;
  return cell;
}

/*
 * The height of the ground's triangles at a place, as the editor has it. Holes do not change it.
 * Beyond the edge it is the edge's height, and without terrain it is 0.
 */
static inline float hf_ground_height(const hf_ground *ground, float x, float z) {
  float u, v;
  if (!ground->heights) return 0;
  const uint32_t column = hf_cell_((x - ground->origin[0]) / ground->step[0], ground->width, &u);
  const uint32_t row = hf_cell_((z - ground->origin[1]) / ground->step[1], ground->depth, &v);
  const float *upper = ground->heights + (size_t)row * ground->width + column;
  const float *lower = upper + ground->width;
  if (u + v <= 1) return upper[0] + (upper[1] - upper[0]) * u + (lower[0] - upper[0]) * v;
  return lower[1] + (lower[0] - lower[1]) * (1 - u) + (upper[1] - lower[1]) * (1 - v);
}

#endif
