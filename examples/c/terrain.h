/* The game's own copy of the terrain, which the live link patches. */
#pragma once

#include "record.h"

typedef struct {
  Record fields;
  /* A byte for each sample. */
  uint8_t *weights;
} Layer;

typedef struct {
  /* Its `heights` are the copy below, so hf_ground_height follows each patch. */
  hf_ground ground;
  float *heights;
  /* NaN where it is dry. */
  float *water;
  /* 1 for a cell that is left out. */
  uint8_t *holes;
  /* The corners of what solids have left of those cells. */
  LIST(Vec3) rim;
  /* From the bottom up. */
  LIST(Layer) layers;
} Terrain;

Problem load_terrain(Terrain *terrain, const hf_level *level);
Problem patch_terrain(Terrain *terrain, const hf_level *change);
void free_terrain(Terrain *terrain);
