/* The meshes, materials and images of `bake --assets`, on the GPU. */
#pragma once

#include "gpu.h"
#include "record.h"

typedef struct {
  uint32_t material, first_vertex, first_triangle, triangle_count;
} Surface;
typedef struct {
  uint32_t first_surface, surface_count;
  float draw_distance;
} Mesh;
typedef struct {
  GLuint image, sampler;
} Texture;

typedef struct {
  Buffers buffers;
  LIST(GLuint) images;
  LIST(Texture) textures;
  LIST(Material) materials;
  LIST(Surface) surfaces;
  LIST(Mesh) meshes;
  /* One of `images`, or 0, for each of the terrain's layers. */
  LIST(GLuint) layer_images;
} Assets;

Problem upload_assets(Assets *assets, const hf_level *level);
/* Draws either the surfaces that are blended, or the others. */
void draw_mesh(const Assets *assets, uint32_t mesh, Transform transform, bool blended);
void free_assets(Assets *assets);
