/* This game's own rules: a player on the ground, triggers and movers. Nothing blocks the player. */
#pragma once

#include "scripts.h"

/* Adds the player as an entity, at the level's player start. */
void add_player(World *world);
/* NULL if a script has destroyed it. */
Entity *player_of(const World *world);
/* Moves the player across the map, and sets it on the ground. */
void walk(World *world, Vec3 step);
void play(World *world, Scripts *scripts, float seconds);
