#include "terrain.h"

/* A rectangle of samples. */
typedef struct {
  size_t column, row, width, depth;
} Patch;

/* False if the section is there, and does not fit the patch. */
static bool copy_samples(void *samples, size_t stride, Patch patch, hf_section section,
                         const char *name, hf_type type) {
  const hf_column column = hf_find_column(&section, name);
  const size_t size = type == HF_F32 ? sizeof(float) : 1;
  if (!section.kind) return true;
  if (column.type != type || column.size != patch.width * patch.depth * size) return false;
  for (size_t row = 0; row < patch.depth; row++)
    memcpy((char *)samples + ((patch.row + row) * stride + patch.column) * size,
           (const char *)column.data + row * patch.width * size, patch.width * size);
  return true;
}

static Problem copy_patch(Terrain *terrain, const hf_level *level, Patch patch) {
  const size_t stride = terrain->ground.width;
  const hf_section ground = hf_find_section(level, "ground", "");
  const hf_section water = hf_find_section(level, "water", "");
  const hf_section holes = hf_find_section(level, "holes", "");
  bool fits = copy_samples(terrain->heights, stride, patch, ground, "height", HF_F32) &&
              copy_samples(terrain->water, stride, patch, water, "height", HF_F32) &&
              copy_samples(terrain->holes, stride, patch, holes, "open", HF_U8);
  EACH(Layer, layer, terrain->layers) {
    const hf_section weights = hf_find_section(level, "layer", text_in(&layer->fields, "id"));
    fits = fits && copy_samples(layer->weights, stride, patch, weights, "weight", HF_U8);
  }
  const hf_section rim = hf_find_section(level, "rim", "");
  const Vec3 *corners = (const Vec3 *)hf_f32(&rim, "position", 3);
  if (corners) CLEAR(terrain->rim);
  for (uint32_t row = 0; corners && row < rim.rows / 3 * 3; row++) PUSH(terrain->rim, corners[row]);
  return fits ? NULL : NO_COLUMN;
}

Problem load_terrain(Terrain *terrain, const hf_level *level) {
  const hf_ground ground = hf_find_ground(level);
  if (!ground.heights) return hf_find_section(level, "terrain", "").kind ? NO_COLUMN : NULL;
  const size_t samples = (size_t)ground.width * ground.depth;
  terrain->ground = ground;
  terrain->ground.heights = terrain->heights = or_exit(calloc(samples, sizeof(float)));
  terrain->water = or_exit(calloc(samples, sizeof(float)));
  terrain->holes = or_exit(calloc(samples, 1));
  for (size_t at = 0; at < samples; at++) terrain->water[at] = NAN;
  const hf_section layers = hf_find_section(level, "layers", "");
  for (uint32_t row = 0; row < layers.rows; row++)
    PUSH(terrain->layers, (Layer){read_record(&layers, row), or_exit(calloc(samples, 1))});
  return copy_patch(terrain, level, (Patch){0, 0, ground.width, ground.depth});
}

Problem patch_terrain(Terrain *terrain, const hf_level *change) {
  const hf_section section = hf_find_section(change, "patch", "");
  if (!section.kind) return NULL;
  Record place = read_record(&section, 0);
  Problem problem = OUT_OF_RANGE;
  if (terrain->heights && is_range(&place, "column", "width", terrain->ground.width) &&
      is_range(&place, "row", "depth", terrain->ground.depth))
    problem = copy_patch(terrain, change,
                         (Patch){number_in(&place, "column"), number_in(&place, "row"),
                                 number_in(&place, "width"), number_in(&place, "depth")});
  free_record(&place);
  return problem;
}

void free_terrain(Terrain *terrain) {
  free(terrain->heights);
  free(terrain->water);
  free(terrain->holes);
  EACH(Layer, layer, terrain->layers) free_record(&layer->fields), free(layer->weights);
  CLEAR(terrain->layers);
  CLEAR(terrain->rim);
  *terrain = (Terrain){0};
}
