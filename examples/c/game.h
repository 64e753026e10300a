/* A level with its assets and scripts, from a file or from the live link. It needs an open window.
 */
#pragma once

#include "draw.h"
#include "hillfort_link.h"
#include "play.h"

typedef struct {
  World world;
  Assets assets;
  Land land;
  /* NULL until there is a level. */
  Scripts *scripts;
  /* The text of hillfort-scripts.js. */
  char *interpreter;
  hf_link link;
} Game;

/* Reads hillfort-scripts.js from beside the program, and opens the link if the editor has passed
 * one. */
Problem open_game(Game *game, const char *program);
Problem load_file(Game *game, const char *path);
/* Takes in what the editor has sent, and tells it where the player is. */
Problem follow_link(Game *game);
void close_game(Game *game);
