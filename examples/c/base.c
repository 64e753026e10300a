#include "base.h"

void *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  char *bytes = NULL;
  *size = 0;
  for (size_t room = 1 << 16; !feof(file) && !ferror(file); room *= 2) {
    bytes = or_exit(realloc(bytes, room + 1));
    *size += fread(bytes + *size, 1, room - *size, file);
  }
  bytes = or_exit(realloc(bytes, *size + 1));
  bytes[*size] = 0;
  if (ferror(file)) free(bytes), bytes = NULL;
  fclose(file);
  return bytes;
}

static Vec3 cross(Vec3 a, Vec3 b) {
  return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static Quat multiply(Quat a, Quat b) {
  const Vec3 u = {a.x, a.y, a.z}, v = {b.x, b.y, b.z};
  const Vec3 axis = add(add(scaled(v, a.w), scaled(u, b.w)), cross(u, v));
  return (Quat){axis.x, axis.y, axis.z, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

Vec3 rotated(Vec3 vector, Quat by) {
  const Vec3 axis = {by.x, by.y, by.z}, twice = scaled(cross(axis, vector), 2);
  return add(add(vector, scaled(twice, by.w)), cross(axis, twice));
}

Quat quaternion_of(Vec3 degrees) {
  const Vec3 half = scaled(degrees, RADIANS / 2);
  const Quat pitch = {sinf(half.x), 0, 0, cosf(half.x)}, yaw = {0, sinf(half.y), 0, cosf(half.y)};
  return multiply(multiply(yaw, pitch), (Quat){0, 0, sinf(half.z), cosf(half.z)});
}

Transform compose(Transform parent, Transform child) {
  const Vec3 offset = rotated(times(child.position, parent.scale), parent.quaternion);
  return (Transform){add(parent.position, offset), multiply(parent.quaternion, child.quaternion),
                     times(parent.scale, child.scale)};
}

Transform relative_to(Transform parent, Transform world) {
  const Quat q = parent.quaternion, back = {-q.x, -q.y, -q.z, q.w};
  const Vec3 shrink = {1 / parent.scale.x, 1 / parent.scale.y, 1 / parent.scale.z};
  return (Transform){times(rotated(minus(world.position, parent.position), back), shrink),
                     multiply(back, world.quaternion), times(world.scale, shrink)};
}

Matrix matrix_of(Transform transform) {
  const Vec3 x = rotated((Vec3){transform.scale.x, 0, 0}, transform.quaternion);
  const Vec3 y = rotated((Vec3){0, transform.scale.y, 0}, transform.quaternion);
  const Vec3 z = rotated((Vec3){0, 0, transform.scale.z}, transform.quaternion);
  const Vec3 at = transform.position;
  return (Matrix){{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1}};
}

static float linear_of(unsigned long byte) {
  const float value = (byte & 255) / 255.0f;
  return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

Vec3 color_of(const char *hex) {
  const unsigned long bytes = *hex == '#' ? strtoul(hex + 1, NULL, 16) : 0xffffff;
  return (Vec3){linear_of(bytes >> 16), linear_of(bytes >> 8), linear_of(bytes)};
}
