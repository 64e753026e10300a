#include "world.h"

Entity *find_entity(const World *world, const char *id) {
  EACH(Entity, entity, world->entities)
    if (strcmp(entity->id, id) == 0) return entity;
  return NULL;
}

Component *find_component(const Entity *entity, const char *name) {
  EACH(Component, each, entity->components)
    if (strcmp(text_in(&each->fields, "componentId"), name) == 0) return each;
  EACH(Component, each, entity->components)
    if (strcmp(each->type, name) == 0) return each;
  return NULL;
}

/* It gives up on a chain that is longer than there are entities, which is a cycle. */
static bool is_within(const World *world, const Entity *entity, const char *ancestor) {
  for (size_t steps = 0; entity && steps < world->entities.count; steps++) {
    if (strcmp(entity->id, ancestor) == 0) return true;
    entity = *entity->parent ? find_entity(world, entity->parent) : NULL;
  }
  return false;
}

void move_entity(World *world, Entity *entity, Transform to) {
  EACH(Entity, each, world->entities)
    if (each != entity && is_within(world, each, entity->id))
      each->world = compose(to, relative_to(entity->world, each->world));
  entity->world = to;
}

static void free_entity(Entity *entity) {
  EACH(Component, each, entity->components) free(each->type), free_record(&each->fields);
  CLEAR(entity->components);
  CLEAR(entity->parts);
  free_record(&entity->fields);
  free(entity->id);
  free(entity->parent);
}

void remove_entity(World *world, const char *id) {
  bool *is_gone = or_exit(calloc(world->entities.count + 1, sizeof(bool)));
  Entity *entities = world->entities.items;
  size_t kept = 0;
  EACH(Entity, each, world->entities) is_gone[each - entities] = is_within(world, each, id);
  for (size_t at = 0; at < world->entities.count; at++) {
    if (is_gone[at]) free_entity(&entities[at]);
    else entities[kept++] = entities[at];
  }
  world->entities.count = kept;
  free(is_gone);
}

static Entity read_entity(const hf_section *entities, uint32_t row) {
  const Record fields = read_record(entities, row);
  const hf_column ids = hf_find_column(entities, "id");
  /* A change names the parent, since that may have no row in it. */
  const char *parent = is_row(&fields, "parent", ids.rows)
                           ? hf_text(&ids, number_in(&fields, "parent"))
                           : text_in(&fields, "parentId");
  return (Entity){.id = copy_text(text_in(&fields, "id")),
                  .parent = copy_text(parent),
                  .fields = fields,
                  .world = transform_in(&fields)};
}

static Problem add_components(Entity *entities, size_t count, const hf_section *section) {
  const uint32_t *owners = hf_u32(section, "entityRow", 1);
  if (!owners) return NO_COLUMN;
  for (uint32_t row = 0; row < section->rows; row++) {
    if (owners[row] >= count) return OUT_OF_RANGE;
    PUSH(entities[owners[row]].components,
         (Component){copy_text(section->name), read_record(section, row)});
  }
  return NULL;
}

static Problem add_parts(World *world, Entity *entities, size_t count, const hf_section *section) {
  const uint32_t *meshes = hf_u32(section, "mesh", 1);
  const int32_t *owners = hf_i32(section, "entityRow", 1);
  if (!meshes || !owners) return NO_COLUMN;
  for (uint32_t row = 0; row < section->rows; row++) {
    if (meshes[row] >= world->looks.count || owners[row] >= (int64_t)count) return OUT_OF_RANGE;
    Record fields = read_record(section, row);
    const Part part = {meshes[row], transform_in(&fields)};
    /* A terrain's water is drawn from its samples, so that it follows the link's patches. */
    const bool is_sampled = world->terrain.water && strcmp(text_in(&fields, "role"), "water") == 0;
    if (owners[row] >= 0) PUSH(entities[owners[row]].parts, part);
    else if (!is_sampled) PUSH(world->scenery, part);
    free_record(&fields);
  }
  return NULL;
}

static Problem add_doodads(World *world, const hf_section *section) {
  const Vec3 *positions = (const Vec3 *)hf_f32(section, "position", 3);
  const Quat *quaternions = (const Quat *)hf_f32(section, "quaternion", 4);
  const float *scales = hf_f32(section, "scale", 1);
  const uint32_t *cells = hf_u32(section, "cell", 1);
  char look[1040];
  uint32_t mesh = 0;
  snprintf(look, sizeof look, "doodad:%s", section->name);
  while (mesh < world->looks.count && strcmp(world->looks.items[mesh], look) != 0) mesh++;
  if (!positions || !quaternions || !scales) return NO_COLUMN;
  if (mesh == world->looks.count) return OUT_OF_RANGE;
  for (uint32_t row = 0; row < section->rows; row++) {
    const Transform at = {positions[row], quaternions[row], scaled(IDENTITY.scale, scales[row])};
    PUSH(world->doodads, (Doodad){{mesh, at}, cells ? cells[row] : 0});
  }
  return NULL;
}

static void replace_record(Record *record, const hf_section *section) {
  free_record(record);
  *record = read_record(section, 0);
}

/* Appends the level's entities, doodads and scenery to the world's. */
static Problem add_sections(World *world, const hf_level *level) {
  const hf_section rows = hf_find_section(level, "entities", "");
  const size_t first = world->entities.count;
  for (uint32_t row = 0; row < rows.rows; row++) PUSH(world->entities, read_entity(&rows, row));
  Entity *added = rows.rows > 0 ? world->entities.items + first : NULL;
  Problem problem = NULL;
  for (uint32_t index = 0; !problem && index < level->section_count; index++) {
    const hf_section each = hf_section_at(level, index);
    if (!strcmp(each.kind, "components")) problem = add_components(added, rows.rows, &each);
    if (!strcmp(each.kind, "meshInstances")) problem = add_parts(world, added, rows.rows, &each);
    if (!strcmp(each.kind, "doodads")) problem = add_doodads(world, &each);
    if (!strcmp(each.kind, "settings")) replace_record(&world->settings, &each);
    if (!strcmp(each.kind, "environment")) replace_record(&world->environment, &each);
  }
  return problem;
}

Problem load_world(World *world, const hf_level *level) {
  const hf_section meshes = hf_find_section(level, "meshes", "");
  const hf_column looks = hf_find_column(&meshes, "look");
  if (!meshes.kind) return "The level has no meshes. Bake it with --assets.";
  if (level->axes[0] != 1 || level->axes[1] != 2 || level->axes[2] != 3)
    return "This viewer wants glTF's axes. Bake the level without --preset.";
  for (uint32_t row = 0; row < meshes.rows; row++)
    PUSH(world->looks, copy_text(hf_text(&looks, row)));
  const Problem problem = load_terrain(&world->terrain, level);
  return problem ? problem : add_sections(world, level);
}

static void remove_doodads(World *world, const hf_section *cells) {
  const uint32_t *numbers = hf_u32(cells, "cell", 1);
  size_t kept = 0;
  if (!numbers) return;
  EACH(Doodad, doodad, world->doodads) {
    bool is_gone = false;
    for (uint32_t row = 0; row < cells->rows; row++) is_gone |= numbers[row] == doodad->cell;
    if (!is_gone) world->doodads.items[kept++] = *doodad;
  }
  world->doodads.count = kept;
}

Problem change_world(World *world, const hf_level *change) {
  const hf_section cells = hf_find_section(change, "cells", "");
  const hf_section removed = hf_find_section(change, "removed", "");
  const size_t old = world->entities.count;
  remove_doodads(world, &cells);
  const Problem problem = add_sections(world, change);

  /* An entity that was there already makes way for its new version, whose scripts run on. */
  const bool has_rows = world->entities.count > old;
  size_t kept = 0;
  for (size_t at = 0; at < world->entities.count; at++) {
    Entity *entity = &world->entities.items[at];
    const uint32_t row = at < old && has_rows ? hf_find_entity(change, entity->id) : HF_NO_ROW;
    if (row != HF_NO_ROW) {
      world->entities.items[old + row].has_started = entity->has_started;
      world->entities.items[old + row].holds_player = entity->holds_player;
    }
    if (row != HF_NO_ROW || hf_find_row(&removed, "id", entity->id) != HF_NO_ROW)
      free_entity(entity);
    else world->entities.items[kept++] = *entity;
  }
  world->entities.count = kept;
  return problem ? problem : patch_terrain(&world->terrain, change);
}

void free_world(World *world) {
  EACH(Entity, entity, world->entities) free_entity(entity);
  EACH(char *, look, world->looks) free(*look);
  CLEAR(world->entities);
  CLEAR(world->looks);
  CLEAR(world->doodads);
  CLEAR(world->scenery);
  free_record(&world->settings);
  free_record(&world->environment);
  free_terrain(&world->terrain);
}
