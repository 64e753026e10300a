/* Memory, lists and maths: what any engine has already. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What went wrong as a sentence, or NULL. */
typedef const char *Problem;

static inline void *or_exit(void *memory) {
  if (memory) return memory;
  fputs("Out of memory.\n", stderr);
  exit(1);
}

static inline char *copy_text(const char *text) { return or_exit(strdup(text ? text : "")); }

#define LIST(Type)                                                                                 \
  struct {                                                                                         \
    Type *items;                                                                                   \
    size_t count, room;                                                                            \
  }
#define EACH(Type, item, list)                                                                     \
  for (Type *item = (list).items; item && item < (list).items + (list).count; item++)
#define PUSH(list, ...)                                                                            \
  do {                                                                                             \
    if ((list).count == (list).room) {                                                             \
      (list).room = 2 * (list).room + 4;                                                           \
      (list).items = or_exit(realloc((list).items, (list).room * sizeof *(list).items));           \
    }                                                                                              \
    (list).items[(list).count++] = __VA_ARGS__;                                                    \
  } while (0)
#define CLEAR(list) (free((list).items), memset(&(list), 0, sizeof(list)))

/* Ends in a zero that `size` does not count. NULL, with errno set, if it cannot be read. */
void *read_file(const char *path, size_t *size);

typedef struct {
  float x, y, z;
} Vec3;
typedef struct {
  float x, y, z, w;
} Quat;
typedef struct {
  Vec3 position;
  Quat quaternion;
  Vec3 scale;
} Transform;
/* Column by column. */
typedef struct {
  float at[16];
} Matrix;

static const Transform IDENTITY = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
static const float RADIANS = 3.14159265f / 180;

static inline Vec3 add(Vec3 a, Vec3 b) { return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Vec3 minus(Vec3 a, Vec3 b) { return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Vec3 times(Vec3 a, Vec3 b) { return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline Vec3 scaled(Vec3 a, float by) { return (Vec3){a.x * by, a.y * by, a.z * by}; }
static inline float length(Vec3 a) { return sqrtf(a.x * a.x + a.y * a.y + a.z * a.z); }

static inline float smoothstep(float from, float to, float value) {
  const float share = fminf(fmaxf((value - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

Vec3 rotated(Vec3 vector, Quat by);
/* From degrees about x, y and z, in the order YXZ. */
Quat quaternion_of(Vec3 degrees);
Transform compose(Transform parent, Transform child);
/* What `compose(parent, ...)` turns into `world`. */
Transform relative_to(Transform parent, Transform world);
Matrix matrix_of(Transform transform);
/* Linear red, green and blue from "#rrggbb". */
Vec3 color_of(const char *hex);
