/* Prints what a generated header reads of each file, as a line of JSON. Texts are in hex. */
#include <stdio.h>
#include <stdlib.h>
#include "types.h"

static void print_text(const char *text) {
  putchar('"');
  for (; *text; text++) printf("%02x", (unsigned)(unsigned char)*text);
  putchar('"');
}

static void print_field(const game_field_ *field, const uint8_t *at);

static void print_members(const game_field_ *fields, uint32_t count, const uint8_t *at) {
  putchar('{');
  for (uint32_t index = 0; index < count; index++) {
    if (index > 0) putchar(',');
    print_text(fields[index].name);
    putchar(':');
    print_field(&fields[index], at);
  }
  putchar('}');
}

static void print_field(const game_field_ *field, const uint8_t *at) {
  const game_any_list_ *list;
  at += field->offset;
  switch (field->kind) {
  case game_u8_: printf(*(const bool *)at ? "true" : "false"); break;
  case game_i32_: printf("%ld", (long)*(const int32_t *)at); break;
  case game_u32_: printf("%lu", (unsigned long)*(const uint32_t *)at); break;
  case game_i64_: printf("%lld", (long long)*(const int64_t *)at); break;
  case game_f64_: printf("%.17g", *(const double *)at); break;
  case game_f32_:
    for (size_t index = 0; index < field->size / 4; index++)
      printf("%c%.17g", index ? ',' : '[', (double)((const float *)at)[index]);
    putchar(']');
    break;
  case game_text_:
  case game_json_: print_text(*(const char *const *)at); break;
  case game_choice_: print_text(field->parts[*(const int *)at].name); break;
  case game_struct_: print_members(field->parts, field->part_count, at); break;
  case game_list_:
    list = (const game_any_list_ *)at;
    putchar('[');
    for (uint32_t index = 0; index < list->count; index++) {
      if (index > 0) putchar(',');
      print_field(field->parts, (const uint8_t *)list->items + index * field->parts->size);
    }
    putchar(']');
  }
}

/* Each row twice, read with all the others and alone. A read that fails prints its status. */
static void print_table(const hf_level *level, const game_table_ *table) {
  static uint8_t memory[1 << 20];
  game_arena arena = {memory + 1, sizeof memory - 1, 0};
  game_any_list_ all;
  uint8_t *one = (uint8_t *)malloc(table->size);
  const game_status status = game_read_all_(level, table, &all, &arena);
  print_text(table->fields_name);
  printf(":[%d", (int)status);
  for (uint32_t row = 0; row < all.count; row++) {
    putchar(',');
    print_members(table->fields, table->field_count, (const uint8_t *)all.items + row * table->size);
    putchar(',');
    if (game_read_rows_(level, table, row, 1, one, &arena) != game_ok) printf("null");
    else print_members(table->fields, table->field_count, one);
  }
  putchar(']');
  free(one);
}

int main(int count, char **files) {
  const game_table_ *tables[] = {TABLES};
  for (int index = 1; index < count; index++) {
    FILE *file = fopen(files[index], "rb");
    const size_t size = (fseek(file, 0, SEEK_END), (size_t)ftell(file));
    void *bytes = malloc(size);
    hf_level level;
    rewind(file);
    hf_open(&level, bytes, fread(bytes, 1, size, file));
    for (size_t table = 0; table < sizeof tables / sizeof *tables; table++) {
      putchar(table ? ',' : '{');
      print_table(&level, tables[table]);
    }
    puts("}");
    free(bytes);
    fclose(file);
  }
  return 0;
}
