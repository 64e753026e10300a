/* Answers lines of "X Y Z" and "#ID" about a baked file, for the tests to compare. */
#include "hillfort_link.h"

int main(int count, char **words) {
  static uint64_t bytes[1 << 17];
  FILE *file = count > 1 ? fopen(words[1], "rb") : NULL;
  hf_level level;
  char line[256];
  if (!file || hf_load(&level, bytes, fread(bytes, 1, sizeof bytes, file)) != HF_OK) return 1;
  const hf_ground ground = hf_find_ground(&level);
  const hf_section entities = hf_find_section(&level, "entities", "");
  const hf_section locks = hf_find_section(&level, "components", "Lock");
  while (fgets(line, sizeof line, stdin)) {
    float at[3];
    line[strcspn(line, "\n")] = 0;
    if (*line == '#') {
      const uint32_t row = hf_find_entity(&level, line + 1);
      printf("[%d,%d,%d]\n", (int)row, (int)hf_find_row(&entities, "id", line + 1),
             (int)hf_find_component(&locks, row));
    } else if (hf_link_start(line, at)) {
      printf("%.9g\n", (double)hf_ground_height(&ground, at[0], at[2]));
    } else {
      puts("null");
    }
  }
  return fclose(file);
}
