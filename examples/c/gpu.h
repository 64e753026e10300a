/* The little of OpenGL 3.3 that the viewer needs: buffers, textures and one shader. */
#pragma once

#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLEXT
#include <GLFW/glfw3.h>

#include "base.h"

/* Each attribute is an array of its own, as in a baked file. */
typedef struct {
  size_t vertex_count, corner_count;
  const void *positions, *normals;
  /* Either may be NULL. A colour is four floats. */
  const void *uvs, *colors;
  const uint32_t *corners;
} Geometry;

typedef struct {
  GLuint vertex_array, buffers[5];
  size_t corner_count;
} Buffers;

typedef struct {
  Vec3 color, emissive;
  float alpha, alpha_cutoff;
  /* 0 for none. */
  GLuint texture, sampler;
  /* For a terrain's layer: how much of it shows at each sample, and its repeats in a metre. */
  GLuint coverage;
  float repeats;
  bool is_blended, is_double_sided, is_unlit;
} Material;

Buffers upload_geometry(Geometry geometry);
void free_buffers(Buffers *buffers);

/* Opens a window, and sets up the shader in it. NULL, with the cause printed, if it cannot. */
GLFWwindow *open_window(int width, int height, bool is_shown);
/* Where the shader has a uniform. */
GLint uniform(const char *name);
void use_material(const Material *material);
void place_at(Transform transform);
/* Writes what has been drawn as a PPM image. */
bool save_screenshot(const char *path, int width, int height);
