/* Prints what hillfort.h reads in each file, one line of JSON a file, for the tests to compare. */
#include <stdio.h>
#include <stdlib.h>

#include "hillfort.h"

static void print_hex(const char *text) {
  putchar('"');
  for (; *text; text++) printf("%02x", (unsigned char)*text);
  putchar('"');
}

static void print_value(const hf_section *section, const hf_column *column, uint32_t at) {
  const char *name = column->name;
  const uint32_t width = column->width;
  double number;
  switch (column->type) {
  case HF_U8: number = hf_u8(section, name, width)[at]; break;
  case HF_I32: number = hf_i32(section, name, width)[at]; break;
  case HF_U32: number = hf_u32(section, name, width)[at]; break;
  case HF_F32: number = hf_f32(section, name, width)[at]; break;
  case HF_F64: number = hf_f64(section, name, width)[at]; break;
  default: print_hex(hf_text(column, at)); return;
  }
  if (number - number == 0) printf("%.17g", number);
  else printf("null");
}

static void print_level(const hf_level *level) {
  printf("{\"axes\":[%d,%d,%d],", level->axes[0], level->axes[1], level->axes[2]);
  printf("\"unitsPerMetre\":%g,\"sections\":[", level->units_per_metre);
  for (uint32_t index = 0; index < level->section_count; index++) {
    const hf_section listed = hf_section_at(level, index);
    const hf_section section = hf_find_section(level, listed.kind, listed.name);
    printf("%s[", index ? "," : "");
    print_hex(section.kind);
    putchar(',');
    print_hex(section.name);
    for (uint32_t place = 0; place < section.column_count; place++) {
      const hf_column column = hf_column_at(&section, place);
      printf(",[");
      print_hex(column.name);
      for (uint32_t at = 0; at < section.rows * column.width; at++) {
        putchar(',');
        print_value(&section, &column, at);
      }
      putchar(']');
    }
    putchar(']');
  }
  puts("]}");
}

/* Usage: dump values|status FILE... */
int main(int count, char **arguments) {
  for (int index = 2; index < count; index++) {
    FILE *file = fopen(arguments[index], "rb");
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    rewind(file);
    /* Of exactly the file's size, so that the sanitizer sees any read past its end. */
    void *bytes = malloc(size);
    if (fread(bytes, 1, size, file) != size) return 2;
    fclose(file);

    hf_level level;
    const hf_status status = hf_load(&level, bytes, size);
    const hf_section absent = hf_find_section(&level, "no such kind", "");
    if (absent.rows != 0 || hf_f32(&absent, "position", 3)) return 3;
    if (status == HF_OK && arguments[1][0] == 'v') print_level(&level);
    else printf("\"%s\"\n", hf_explain(status));
    free(bytes);
  }
  return 0;
}
