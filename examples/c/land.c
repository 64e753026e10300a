#include "land.h"

typedef struct {
  float u, v;
} Uv;
typedef struct {
  Vec3 rgb;
  float alpha;
} Color;

typedef struct {
  LIST(Vec3) positions, normals;
  LIST(Uv) uvs;
  LIST(Color) colors;
  LIST(uint32_t) corners;
} Builder;

static Buffers finish(Builder *mesh) {
  const Buffers buffers = upload_geometry(
      (Geometry){mesh->positions.count, mesh->corners.count, mesh->positions.items,
                 mesh->normals.items, mesh->uvs.items, mesh->colors.items, mesh->corners.items});
  CLEAR(mesh->positions);
  CLEAR(mesh->normals);
  CLEAR(mesh->uvs);
  CLEAR(mesh->colors);
  CLEAR(mesh->corners);
  return buffers;
}

/* The two triangles of the cell at a vertex, whose next row is `stride` vertices on. */
static void add_cell(Builder *mesh, uint32_t at, uint32_t stride) {
  const uint32_t corners[] = {at, at + stride, at + 1, at + 1, at + stride, at + stride + 1};
  for (int corner = 0; corner < 6; corner++) PUSH(mesh->corners, corners[corner]);
}

static Vec3 point_of(const hf_ground *ground, size_t sample, float height) {
  return (Vec3){ground->origin[0] + sample % ground->width * ground->step[0], height,
                ground->origin[1] + sample / ground->width * ground->step[1]};
}

static bool starts_cell(const hf_ground *ground, size_t sample) {
  return sample % ground->width < ground->width - 1 && sample / ground->width < ground->depth - 1;
}

/* Where no layer covers it, the ground is grass, and rock where it is steep. */
static void add_ground_vertex(Builder *mesh, const hf_ground *ground, Vec3 at) {
  const float step = ground->step[0];
  const Vec3 slope = {
      hf_ground_height(ground, at.x - step, at.z) - hf_ground_height(ground, at.x + step, at.z),
      2 * step,
      hf_ground_height(ground, at.x, at.z - step) - hf_ground_height(ground, at.x, at.z + step)};
  const Vec3 normal = scaled(slope, 1 / length(slope));
  const Vec3 grass = {0.159f, 0.296f, 0.06f}, rock = {0.238f, 0.216f, 0.188f};
  const float flatness = smoothstep(0.74f, 0.84f, normal.y);
  PUSH(mesh->positions, at);
  PUSH(mesh->normals, normal);
  PUSH(mesh->colors, (Color){add(rock, scaled(minus(grass, rock), flatness)), 1});
  PUSH(mesh->uvs, (Uv){((at.x - ground->origin[0]) / step + 0.5f) / ground->width,
                       ((at.z - ground->origin[1]) / step + 0.5f) / ground->depth});
}

static Buffers upload_ground(const Terrain *terrain) {
  const hf_ground *ground = &terrain->ground;
  Builder mesh = {0};
  for (size_t at = 0; at < (size_t)ground->width * ground->depth; at++) {
    add_ground_vertex(&mesh, ground, point_of(ground, at, terrain->heights[at]));
    if (starts_cell(ground, at) && !terrain->holes[at]) add_cell(&mesh, at, ground->width);
  }
  EACH(Vec3, corner, terrain->rim) {
    PUSH(mesh.corners, mesh.positions.count);
    add_ground_vertex(&mesh, ground, *corner);
  }
  return finish(&mesh);
}

/* Every cell with a wet corner, so that the water reaches under the shore. It is clear where
 * shallow. */
static Buffers upload_water(const Terrain *terrain) {
  const hf_ground *ground = &terrain->ground;
  Builder mesh = {0};
  for (size_t at = 0; at < (size_t)ground->width * ground->depth; at++) {
    const size_t corners[] = {at, at + 1, at + ground->width, at + ground->width + 1};
    float wet = NAN;
    for (int corner = 0; starts_cell(ground, at) && corner < 4; corner++)
      wet = fmaxf(wet, terrain->water[corners[corner]]);
    if (isnan(wet)) continue;
    add_cell(&mesh, mesh.positions.count, 2);
    for (int corner = 0; corner < 4; corner++) {
      const size_t sample = corners[corner];
      const float height = isnan(terrain->water[sample]) ? wet : terrain->water[sample];
      const float depth = height - terrain->heights[sample];
      PUSH(mesh.positions, point_of(ground, sample, height));
      PUSH(mesh.normals, (Vec3){0, 1, 0});
      PUSH(mesh.colors, (Color){{1, 1, 1}, smoothstep(-1, 2, depth)});
    }
  }
  return finish(&mesh);
}

Land upload_land(const Terrain *terrain, const Assets *assets) {
  Land land = {.ground = upload_ground(terrain), .water = upload_water(terrain)};
  for (size_t at = 0; at < terrain->layers.count; at++) {
    const Layer *layer = &terrain->layers.items[at];
    Material material = {
        .color = color_of(text_in(&layer->fields, "color")),
        .texture = at < assets->layer_images.count ? assets->layer_images.items[at] : 0,
        .repeats = 1 / number_in(&layer->fields, "tiling"),
        .is_blended = true,
    };
    glGenTextures(1, &material.coverage);
    glBindTexture(GL_TEXTURE_2D, material.coverage);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, terrain->ground.width, terrain->ground.depth, 0, GL_RED,
                 GL_UNSIGNED_BYTE, layer->weights);
    PUSH(land.layers, material);
  }
  return land;
}

static void draw(const Buffers *buffers, const Material *material) {
  place_at(IDENTITY);
  use_material(material);
  glBindVertexArray(buffers->vertex_array);
  glDrawElements(GL_TRIANGLES, buffers->corner_count, GL_UNSIGNED_INT, NULL);
}

void draw_ground(const Land *land) {
  draw(&land->ground, &(Material){.color = {1, 1, 1}, .alpha = 1});
  EACH(Material, layer, land->layers) draw(&land->ground, layer);
}

void draw_water(const Land *land) {
  draw(&land->water, &(Material){.color = color_of("#2f7fa8"),
                                 .alpha = 0.92f,
                                 .is_blended = true,
                                 .is_double_sided = true});
}

void free_land(Land *land) {
  free_buffers(&land->ground);
  free_buffers(&land->water);
  EACH(Material, layer, land->layers) glDeleteTextures(1, &layer->coverage);
  CLEAR(land->layers);
}
