#include "game.h"

#include <errno.h>

Problem open_game(Game *game, const char *program) {
  const char *slash = strrchr(program, '/');
  char path[4096];
  size_t size;
  snprintf(path, sizeof path, "%.*shillfort-scripts.js", slash ? (int)(slash + 1 - program) : 0,
           program);
  *game = (Game){.interpreter = read_file(path, &size)};
  /* Scripts want the team's component types, which are in "play". */
  hf_link_open(&game->link, getenv("HILLFORT_LINK"), "assets=1&play=1");
  return game->interpreter ? game->link.problem : "hillfort-scripts.js must lie beside the viewer.";
}

static void unload(Game *game) {
  free_scripts(game->scripts);
  game->scripts = NULL;
  free_land(&game->land);
  free_assets(&game->assets);
  free_world(&game->world);
}

/* Nothing points into the level's bytes afterwards. The player stays where it was. */
static Problem load_level(Game *game, const hf_level *level) {
  const Entity *old = player_of(&game->world);
  const bool had_player = old != NULL;
  const Transform place = had_player ? old->world : IDENTITY;
  unload(game);
  Problem problem = load_world(&game->world, level);
  if (!problem) problem = upload_assets(&game->assets, level);
  if (problem) return unload(game), problem;
  game->land = upload_land(&game->world.terrain, &game->assets);

  float start[3];
  add_player(&game->world);
  Entity *player = player_of(&game->world);
  if (had_player) player->world = place;
  else if (hf_link_start(getenv("HILLFORT_START"), start))
    player->world.position = (Vec3){start[0], start[1], start[2]};
  game->scripts = start_scripts(game->interpreter, &game->world, level);
  return game->scripts ? NULL : "The level's scripts cannot be started.";
}

Problem load_file(Game *game, const char *path) {
  size_t size;
  void *bytes = read_file(path, &size);
  if (!bytes) return strerror(errno);
  hf_level level;
  const hf_status status = hf_load(&level, bytes, size);
  const Problem problem = status == HF_OK ? load_level(game, &level) : hf_explain(status);
  free(bytes);
  return problem;
}

static Problem apply_change(Game *game, const hf_level *change) {
  const hf_section removed = hf_find_section(change, "removed", "");
  const hf_column ids = hf_find_column(&removed, "id");
  if (!game->scripts) return "A change came before the level.";
  for (uint32_t row = 0; hf_text(&ids, row); row++)
    detach_scripts(game->scripts, hf_text(&ids, row));
  const Problem problem = change_world(&game->world, change);
  if (hf_find_section(change, "patch", "").kind) {
    free_land(&game->land);
    game->land = upload_land(&game->world.terrain, &game->assets);
  }
  return problem;
}

Problem follow_link(Game *game) {
  for (hf_level message; hf_link_poll(&game->link, &message);) {
    const Problem problem =
        (hf_link_is_whole(&message) ? load_level : apply_change)(game, &message);
    if (problem) return problem;
  }
  const Entity *player = player_of(&game->world);
  if (!player) return NULL;
  const Vec3 feet = player->world.position,
             ahead = rotated((Vec3){0, 0, -1}, player->world.quaternion);
  hf_link_send_player(&game->link, (float[]){feet.x, feet.y, feet.z},
                      (float[]){ahead.x, ahead.y, ahead.z});
  return NULL;
}

void close_game(Game *game) {
  unload(game);
  hf_link_close(&game->link);
  free(game->interpreter);
}
