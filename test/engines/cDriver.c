/* The C viewer with commands in place of its keys. Each line of input gets "= " and a line of JSON.
 */
#include <sanitizer/lsan_interface.h>

#include "game.h"

/* What Mesa's driver loses is not ours. */
const char *__lsan_default_suppressions(void) { return "leak:_dri.so\nleak:libgallium"; }

static void print_matrix(Transform transform) {
  const Matrix matrix = matrix_of(transform);
  for (int at = 0; at < 16; at++) printf("%c%.9g", at ? ',' : '[', matrix.at[at]);
  putchar(']');
}

static void print_places(const World *world) {
  printf("{\"entities\":[");
  EACH(Entity, entity, world->entities) {
    printf("%s[\"%s\",", entity == world->entities.items ? "" : ",", entity->id);
    print_matrix(entity->world);
    printf(",%zu]", entity->parts.count);
  }
  printf("],\"doodads\":[");
  EACH(Doodad, doodad, world->doodads) {
    printf("%s[\"%s\",", doodad == world->doodads.items ? "" : ",",
           world->looks.items[doodad->part.mesh]);
    print_matrix(doodad->part.transform);
    putchar(']');
  }
  printf("],\"scenery\":%zu}", world->scenery.count);
}

static void answer(Problem problem) { printf(problem ? "= \"%s\"" : "= null", problem); }

static void obey(Game *game, const char *line) {
  World *world = &game->world;
  char words[3][1024];
  float x, z;
  if (sscanf(line, "load %1023[^\n]", words[0]) == 1) {
    answer(load_file(game, words[0]));
  } else if (sscanf(line, "walk %f %f", &x, &z) == 2) {
    walk(world, minus((Vec3){x, 0, z}, player_of(world)->world.position));
    answer(NULL);
  } else if (sscanf(line, "play %f", &x) == 1) {
    for (int tick = 0; tick < 60 * x; tick++) play(world, game->scripts, 1.0f / 60);
    answer(NULL);
  } else if (sscanf(line, "ground %f %f", &x, &z) == 2) {
    printf("= %.9g", hf_ground_height(&world->terrain.ground, x, z));
  } else if (sscanf(line, "number %1023s %1023s %1023s", words[0], words[1], words[2]) == 3) {
    printf("= %.9g",
           number_in(&find_component(find_entity(world, words[0]), words[1])->fields, words[2]));
  } else if (strcmp(line, "link\n") == 0) {
    const Problem problem = follow_link(game);
    answer(problem ? problem : game->link.problem);
  } else if (strcmp(line, "draw\n") == 0) {
    draw_world(world, &game->assets, &game->land, looking_at((Vec3){0, 60, 0}, (Vec3){40, 0, 40}),
               32, 32);
    glFinish();
    printf("= %u", glGetError());
  } else {
    printf("= "), print_places(world);
  }
  putchar('\n'), fflush(stdout);
}

int main(int count, char **words) {
  Game game;
  char line[2048];
  if (count < 1 || !open_window(32, 32, false) || open_game(&game, words[0])) return 2;
  while (fgets(line, sizeof line, stdin)) obey(&game, line);
  close_game(&game);
  memset(&game, 0, sizeof game);
  /* Now, since Mesa's own memory would count as lost once its driver is unloaded. */
  __lsan_do_leak_check();
  glfwTerminate();
  return 0;
}
