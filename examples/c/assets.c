#include "assets.h"

enum { MAX_SIDE = 8192 };

static Problem add_image(Assets *assets, const hf_level *level, const Record *row) {
  const hf_section data = hf_find_section(level, "assetData", "");
  const uint8_t *bytes = hf_u8(&data, "byte", 1);
  if (!bytes || !is_range(row, "offset", "size", data.rows) ||
      !is_row(row, "width", MAX_SIDE + 1) || !is_row(row, "height", MAX_SIDE + 1))
    return OUT_OF_RANGE;
  const char *format = text_in(row, "format");
  const size_t block = !strcmp(format, "bc1") ? 8 : !strcmp(format, "bc3") ? 16 : 0;
  const GLenum packing =
      block == 8 ? GL_COMPRESSED_SRGB_S3TC_DXT1_EXT : GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT;
  size_t at = number_in(row, "offset"), left = number_in(row, "size");
  size_t width = number_in(row, "width"), height = number_in(row, "height");
  GLuint image;
  glGenTextures(1, &image);
  glBindTexture(GL_TEXTURE_2D, image);
  PUSH(assets->images, image);
  for (int mip = 0; mip < number_in(row, "levels"); mip++) {
    const size_t size = block ? block * ((width + 3) / 4) * ((height + 3) / 4) : 4 * width * height;
    if (size == 0 || size > left) return OUT_OF_RANGE;
    if (block)
      glCompressedTexImage2D(GL_TEXTURE_2D, mip, packing, width, height, 0, size, bytes + at);
    else
      glTexImage2D(GL_TEXTURE_2D, mip, GL_SRGB8_ALPHA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   bytes + at);
    at += size;
    left -= size;
    width = width > 1 ? width / 2 : 1;
    height = height > 1 ? height / 2 : 1;
  }
  return NULL;
}

static Problem add_texture(Assets *assets, const hf_level *level, const Record *row) {
  const Vec3 wrap = vector_in(row, "wrap"), filter = vector_in(row, "filter");
  (void)level;
  if (!is_row(row, "image", assets->images.count)) return OUT_OF_RANGE;
  Texture texture = {.image = assets->images.items[(size_t)number_in(row, "image")]};
  glGenSamplers(1, &texture.sampler);
  glSamplerParameterf(texture.sampler, GL_TEXTURE_WRAP_S, wrap.x);
  glSamplerParameterf(texture.sampler, GL_TEXTURE_WRAP_T, wrap.y);
  glSamplerParameterf(texture.sampler, GL_TEXTURE_MIN_FILTER, filter.x);
  glSamplerParameterf(texture.sampler, GL_TEXTURE_MAG_FILTER, filter.y);
  PUSH(assets->textures, texture);
  return NULL;
}

/* The shader is matte, so it has no use for the other textures and factors. */
static Problem add_material(Assets *assets, const hf_level *level, const Record *row) {
  const Field *color = find_field(row, "color");
  const char *mode = text_in(row, "alphaMode");
  (void)level;
  if (!color) return NO_COLUMN;
  if (!is_row_or_none(row, "colorTexture", assets->textures.count)) return OUT_OF_RANGE;
  const double slot = number_in(row, "colorTexture");
  const Texture texture = slot < 0 ? (Texture){0} : assets->textures.items[(size_t)slot];
  PUSH(assets->materials,
       (Material){
           .color = vector_in(row, "color"),
           .emissive =
               number_in(row, "emissiveTexture") < 0 ? vector_in(row, "emissive") : (Vec3){0},
           .alpha = color->numbers[3],
           .alpha_cutoff = strcmp(mode, "MASK") == 0 ? number_in(row, "alphaCutoff") : 0,
           .texture = texture.image,
           .sampler = texture.sampler,
           .is_blended = strcmp(mode, "BLEND") == 0,
           .is_double_sided = number_in(row, "doubleSided"),
           .is_unlit = number_in(row, "unlit"),
       });
  return NULL;
}

static Problem add_surface(Assets *assets, const hf_level *level, const Record *row) {
  const hf_section triangles = hf_find_section(level, "triangles", "");
  if (!is_row(row, "material", assets->materials.count) ||
      !is_range(row, "firstVertex", "vertexCount", hf_find_section(level, "vertices", "").rows) ||
      !is_range(row, "firstTriangle", "triangleCount", triangles.rows))
    return OUT_OF_RANGE;
  const Surface surface = {number_in(row, "material"), number_in(row, "firstVertex"),
                           number_in(row, "firstTriangle"), number_in(row, "triangleCount")};
  const uint32_t *corners = hf_u32(&triangles, "corners", 3) + 3 * (size_t)surface.first_triangle;
  const uint32_t vertices = number_in(row, "vertexCount");
  for (size_t at = 0; at < 3 * (size_t)surface.triangle_count; at++)
    if (corners[at] >= vertices) return OUT_OF_RANGE;
  PUSH(assets->surfaces, surface);
  return NULL;
}

static Problem add_mesh(Assets *assets, const hf_level *level, const Record *row) {
  (void)level;
  if (!is_range(row, "firstSurface", "surfaceCount", assets->surfaces.count)) return OUT_OF_RANGE;
  PUSH(assets->meshes, (Mesh){number_in(row, "firstSurface"), number_in(row, "surfaceCount"),
                              number_in(row, "drawDistance")});
  return NULL;
}

static Problem add_layer_image(Assets *assets, const hf_level *level, const Record *row) {
  const double image = number_in(row, "image");
  (void)level;
  if (!is_row_or_none(row, "image", assets->images.count)) return OUT_OF_RANGE;
  PUSH(assets->layer_images, image < 0 ? 0 : assets->images.items[(size_t)image]);
  return NULL;
}

/* Each table refers only to those before it. */
static const struct {
  const char *kind;
  Problem (*add)(Assets *assets, const hf_level *level, const Record *row);
} TABLES[] = {
    {"images", add_image},     {"textures", add_texture}, {"materials", add_material},
    {"surfaces", add_surface}, {"meshes", add_mesh},      {"layerImages", add_layer_image},
};

Problem upload_assets(Assets *assets, const hf_level *level) {
  const hf_section vertices = hf_find_section(level, "vertices", "");
  const hf_section triangles = hf_find_section(level, "triangles", "");
  const Geometry all = {
      .vertex_count = vertices.rows,
      .corner_count = 3 * (size_t)triangles.rows,
      .positions = hf_f32(&vertices, "position", 3),
      .normals = hf_f32(&vertices, "normal", 3),
      .uvs = hf_f32(&vertices, "uv", 2),
      .colors = hf_f32(&vertices, "color", 4),
      .corners = hf_u32(&triangles, "corners", 3),
  };
  if (!all.positions || !all.normals || !all.corners) return NO_COLUMN;
  assets->buffers = upload_geometry(all);
  Problem problem = NULL;
  for (size_t table = 0; table < sizeof TABLES / sizeof *TABLES; table++) {
    const hf_section section = hf_find_section(level, TABLES[table].kind, "");
    for (uint32_t at = 0; !problem && at < section.rows; at++) {
      Record row = read_record(&section, at);
      problem = TABLES[table].add(assets, level, &row);
      free_record(&row);
    }
  }
  return problem;
}

void draw_mesh(const Assets *assets, uint32_t index, Transform transform, bool blended) {
  const Mesh mesh = assets->meshes.items[index];
  glBindVertexArray(assets->buffers.vertex_array);
  for (uint32_t at = 0; at < mesh.surface_count; at++) {
    const Surface surface = assets->surfaces.items[mesh.first_surface + at];
    const Material *material = &assets->materials.items[surface.material];
    if (material->is_blended != blended) continue;
    place_at(transform);
    use_material(material);
    glDrawElementsBaseVertex(GL_TRIANGLES, 3 * surface.triangle_count, GL_UNSIGNED_INT,
                             (void *)(12 * (uintptr_t)surface.first_triangle),
                             surface.first_vertex);
  }
}

void free_assets(Assets *assets) {
  free_buffers(&assets->buffers);
  EACH(GLuint, image, assets->images) glDeleteTextures(1, image);
  EACH(Texture, texture, assets->textures) glDeleteSamplers(1, &texture->sampler);
  CLEAR(assets->images);
  CLEAR(assets->textures);
  CLEAR(assets->materials);
  CLEAR(assets->surfaces);
  CLEAR(assets->meshes);
  CLEAR(assets->layer_images);
}
