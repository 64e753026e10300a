/* The ground, its layers and the water, as meshes made from the terrain's samples. */
#pragma once

#include "assets.h"
#include "terrain.h"

typedef struct {
  Buffers ground, water;
  LIST(Material) layers;
} Land;

Land upload_land(const Terrain *terrain, const Assets *assets);
void draw_ground(const Land *land);
void draw_water(const Land *land);
void free_land(Land *land);
