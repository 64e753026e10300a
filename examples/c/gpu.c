#include "gpu.h"

static const char VERTEX_SHADER[] =
    "#version 330 core\n"
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec3 normal;\n"
    "layout(location = 2) in vec2 uv;\n"
    "layout(location = 3) in vec4 color;\n"
    "uniform mat4 model, view, projection;\n"
    "uniform float repeats;\n"
    "out vec3 facing; out vec2 texel, sampleAt; out vec4 tint; out float depth;\n"
    "invariant gl_Position;\n"
    "void main() {\n"
    "  vec4 seen = view * model * vec4(position, 1.0);\n"
    "  gl_Position = projection * seen;\n"
    "  facing = transpose(inverse(mat3(model))) * normal;\n"
    "  texel = repeats > 0.0 ? position.xz * repeats : uv;\n"
    "  tint = repeats > 0.0 ? vec4(1.0) : color;\n"
    "  sampleAt = uv;\n"
    "  depth = -seen.z;\n"
    "}\n";

static const char FRAGMENT_SHADER[] =
    "#version 330 core\n"
    "uniform sampler2D image, coverage;\n"
    "uniform bool hasImage, hasCoverage, isUnlit;\n"
    "uniform vec4 baseColor;\n"
    "uniform vec3 emissive, front, toFront, back, toBack, ambient, fog;\n"
    "uniform float alphaCutoff, fogDistance, fogAttenuation;\n"
    "in vec3 facing; in vec2 texel, sampleAt; in vec4 tint; in float depth;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "  vec4 color = baseColor * tint * (hasImage ? texture(image, texel) : vec4(1.0));\n"
    "  if (hasCoverage) color.a = texture(coverage, sampleAt).r;\n"
    "  if (color.a < alphaCutoff) discard;\n"
    "  vec3 n = normalize(gl_FrontFacing ? facing : -facing);\n"
    "  vec3 light = front * max(dot(n, toFront), 0.0) + back * max(dot(n, toBack), 0.0) +\n"
    "               ambient * mix(0.45, 1.0, 0.5 + 0.5 * n.y);\n"
    "  vec3 lit = isUnlit ? color.rgb : color.rgb * light / 3.14159 + emissive;\n"
    "  lit = mix(fog, lit, exp(-max(depth - fogDistance, 0.0) * fogAttenuation));\n"
    "  pixel = vec4(pow(lit, vec3(1.0 / 2.2)), color.a);\n"
    "}\n";

static GLuint program;

static void attach_shader(GLenum kind, const char *source) {
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

static void print_error(int code, const char *text) { (void)code, fprintf(stderr, "%s\n", text); }

GLFWwindow *open_window(int width, int height, bool is_shown) {
  glfwSetErrorCallback(print_error);
  if (!glfwInit()) return NULL;
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_SAMPLES, 4);
  glfwWindowHint(GLFW_VISIBLE, is_shown);
  GLFWwindow *window = glfwCreateWindow(width, height, "Hillfort", NULL, NULL);
  if (!window) return NULL;
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);

  program = glCreateProgram();
  attach_shader(GL_VERTEX_SHADER, VERTEX_SHADER);
  attach_shader(GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
  glLinkProgram(program);
  glUseProgram(program);
  glUniform1i(uniform("coverage"), 1);
  glVertexAttrib4f(3, 1, 1, 1, 1);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  return window;
}

GLint uniform(const char *name) { return glGetUniformLocation(program, name); }

Buffers upload_geometry(Geometry geometry) {
  const void *arrays[] = {geometry.positions, geometry.normals, geometry.uvs, geometry.colors};
  const int widths[] = {3, 3, 2, 4};
  Buffers made = {.corner_count = geometry.corner_count};
  glGenVertexArrays(1, &made.vertex_array);
  glGenBuffers(5, made.buffers);
  glBindVertexArray(made.vertex_array);
  for (int at = 0; at < 4; at++) {
    if (!arrays[at]) continue;
    const size_t size = geometry.vertex_count * widths[at] * sizeof(float);
    glBindBuffer(GL_ARRAY_BUFFER, made.buffers[at]);
    glBufferData(GL_ARRAY_BUFFER, size, arrays[at], GL_STATIC_DRAW);
    glVertexAttribPointer(at, widths[at], GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(at);
  }
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, made.buffers[4]);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, 4 * geometry.corner_count, geometry.corners,
               GL_STATIC_DRAW);
  return made;
}

void free_buffers(Buffers *buffers) {
  glDeleteVertexArrays(1, &buffers->vertex_array);
  glDeleteBuffers(5, buffers->buffers);
  *buffers = (Buffers){0};
}

void use_material(const Material *material) {
  const Vec3 color = material->color;
  glUniform4f(uniform("baseColor"), color.x, color.y, color.z, material->alpha);
  glUniform3fv(uniform("emissive"), 1, &material->emissive.x);
  glUniform1f(uniform("alphaCutoff"), material->alpha_cutoff);
  glUniform1f(uniform("repeats"), material->repeats);
  glUniform1i(uniform("isUnlit"), material->is_unlit);
  glUniform1i(uniform("hasImage"), material->texture != 0);
  glUniform1i(uniform("hasCoverage"), material->coverage != 0);
  glActiveTexture(GL_TEXTURE1);
  glBindTexture(GL_TEXTURE_2D, material->coverage);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, material->texture);
  glBindSampler(0, material->sampler);
  (material->is_blended ? glEnable : glDisable)(GL_BLEND);
  (material->is_double_sided ? glDisable : glEnable)(GL_CULL_FACE);
  glDepthMask(!material->is_blended);
}

void place_at(Transform transform) {
  const Vec3 scale = transform.scale;
  const Matrix model = matrix_of(transform);
  glUniformMatrix4fv(uniform("model"), 1, GL_FALSE, model.at);
  glFrontFace(scale.x * scale.y * scale.z < 0 ? GL_CW : GL_CCW);
}

bool save_screenshot(const char *path, int width, int height) {
  FILE *file = fopen(path, "wb");
  if (!file) return false;
  const size_t stride = 3 * (size_t)width;
  uint8_t *pixels = or_exit(malloc(stride * height));
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
  fprintf(file, "P6\n%d %d\n255\n", width, height);
  for (int row = height - 1; row >= 0; row--) fwrite(pixels + row * stride, 1, stride, file);
  free(pixels);
  return fclose(file) == 0;
}
