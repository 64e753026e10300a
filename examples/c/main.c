/* Walks through a level that was baked with --assets. docs/c.md says how to build it. */
#include "game.h"

static const char USAGE[] =
    "Usage: viewer [LEVEL.level.bin] [--camera X,Y,Z,TO_X,TO_Y,TO_Z] [--screenshot FILE.ppm]\n"
    "Without a level, it waits for one from HILLFORT_LINK.\n"
    "W, A, S and D walk, Shift runs, the arrows look around, and Escape quits.\n";

static const float EYE_HEIGHT = 1.7f, METRES_A_SECOND = 5, DEGREES_A_SECOND = 110;

typedef struct {
  const char *level, *screenshot;
  /* Otherwise it looks from the player's eyes. */
  bool has_camera;
  Camera camera;
} Options;

static bool read_options(Options *options, char **words) {
  for (Vec3 at, to; *words; words++) {
    if (**words != '-' && !options->level) {
      options->level = *words;
    } else if (words[1] && strcmp(*words, "--screenshot") == 0) {
      options->screenshot = *++words;
    } else if (words[1] && strcmp(*words, "--camera") == 0 &&
               sscanf(*++words, "%f,%f,%f,%f,%f,%f", &at.x, &at.y, &at.z, &to.x, &to.y, &to.z) ==
                   6) {
      options->has_camera = true;
      options->camera = looking_at(at, to);
    } else {
      return false;
    }
  }
  return options->level || getenv("HILLFORT_LINK");
}

static float key_axis(GLFWwindow *window, int less, int more) {
  return glfwGetKey(window, more) - glfwGetKey(window, less);
}

/* Moves the player by the keys, and puts the camera at its eyes. */
static void steer(GLFWwindow *window, World *world, Camera *eyes, float seconds) {
  Entity *player = player_of(world);
  if (!player) return;
  const float turn = DEGREES_A_SECOND * seconds;
  const float pace = METRES_A_SECOND * seconds * (glfwGetKey(window, GLFW_KEY_LEFT_SHIFT) ? 4 : 1);
  const Vec3 step = {key_axis(window, GLFW_KEY_A, GLFW_KEY_D), 0,
                     key_axis(window, GLFW_KEY_W, GLFW_KEY_S)};
  const Vec3 ahead = rotated((Vec3){0, 0, -1}, player->world.quaternion);
  eyes->yaw =
      looking_at((Vec3){0}, ahead).yaw + turn * key_axis(window, GLFW_KEY_RIGHT, GLFW_KEY_LEFT);
  eyes->pitch =
      fminf(fmaxf(eyes->pitch + turn * key_axis(window, GLFW_KEY_DOWN, GLFW_KEY_UP), -80), 80);
  player->world.quaternion = quaternion_of((Vec3){0, eyes->yaw, 0});
  walk(world, rotated(scaled(step, pace), player->world.quaternion));
  eyes->position = add(player->world.position, (Vec3){0, EYE_HEIGHT, 0});
}

static int fail(const char *subject, Problem problem) {
  fprintf(stderr, "%s: %s\n", subject, problem);
  return 1;
}

static int run(Game *game, GLFWwindow *window, const Options *options) {
  Problem problem = options->level ? load_file(game, options->level) : NULL;
  if (problem) return fail(options->level, problem);
  Camera eyes = {.fov = 60};
  Problem told = NULL;
  double last = glfwGetTime();
  while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
    const float seconds = fmin(glfwGetTime() - last, 0.1);
    last = glfwGetTime();
    if ((problem = follow_link(game))) return fail("The live link", problem);
    if (game->link.problem && game->link.problem != told) fail("The live link", game->link.problem);
    told = game->link.problem;
    if (!game->scripts) {
      glfwWaitEventsTimeout(0.01);
      continue;
    }
    steer(window, &game->world, &eyes, seconds);
    play(&game->world, game->scripts, seconds);

    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    const Camera camera = options->has_camera ? options->camera : eyes;
    draw_world(&game->world, &game->assets, &game->land, camera, width, height);
    if (options->screenshot)
      return save_screenshot(options->screenshot, width, height)
                 ? 0
                 : fail(options->screenshot, "The file cannot be written.");
    glfwSwapBuffers(window);
    glfwPollEvents();
  }
  return 0;
}

int main(int count, char **words) {
  Options options = {0};
  if (count < 1 || !read_options(&options, words + 1)) return fputs(USAGE, stderr), 2;
  GLFWwindow *window = open_window(1280, 720, true);
  if (!window) return fail(words[0], "No window with OpenGL 3.3 can be opened.");
  Game game;
  const Problem problem = open_game(&game, words[0]);
  const int status = problem ? fail(words[0], problem) : run(&game, window, &options);
  close_game(&game);
  glfwTerminate();
  return status;
}
