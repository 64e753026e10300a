/* One frame. */
#pragma once

#include "land.h"
#include "world.h"

typedef struct {
  Vec3 position;
  /* In degrees. At 0 it looks along -Z, and `fov` is from top to bottom. */
  float pitch, yaw, fov;
} Camera;

Camera looking_at(Vec3 position, Vec3 target);
void draw_world(const World *world, const Assets *assets, const Land *land, Camera camera,
                int width, int height);
