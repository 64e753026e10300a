/* The game's own copy of a level. A baked file and each message of the live link are read the same
 * way. */
#pragma once

#include "terrain.h"

/* The player's id, which no entity of a level can have. */
#define PLAYER "@player"

/* A row of "meshes", and where it stands. */
typedef struct {
  uint32_t mesh;
  Transform transform;
} Part;

typedef struct {
  char *type;
  Record fields;
} Component;

typedef struct {
  char *id;
  /* Its parent's id, or empty. */
  char *parent;
  /* Its row of "entities", for the name and tags. */
  Record fields;
  Transform world;
  /* Relative to the entity. */
  LIST(Part) parts;
  LIST(Component) components;
  /* What play.c and scripts.c keep for it. */
  float openness;
  bool holds_player, has_started;
} Entity;

typedef struct {
  Part part;
  /* The live link replaces doodads by this number. */
  uint32_t cell;
} Doodad;

typedef struct {
  Record settings, environment;
  Terrain terrain;
  /* The `look` of each mesh. */
  LIST(char *) looks;
  LIST(Entity) entities;
  LIST(Doodad) doodads;
  /* Walls and the like, in world space. */
  LIST(Part) scenery;
} World;

/* Into an empty world. */
Problem load_world(World *world, const hf_level *level);
Problem change_world(World *world, const hf_level *change);
void free_world(World *world);

/* The pointer lasts until an entity is added or removed. */
Entity *find_entity(const World *world, const char *id);
/* By its id or, failing that, its type. */
Component *find_component(const Entity *entity, const char *name);
/* These two take its children along. */
void move_entity(World *world, Entity *entity, Transform to);
void remove_entity(World *world, const char *id);
