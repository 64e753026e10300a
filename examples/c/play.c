#include "play.h"

/* A trigger senses the point this far above the player's feet. */
static const float WAIST = 0.9f;

Entity *player_of(const World *world) { return find_entity(world, PLAYER); }

void add_player(World *world) {
  Entity player = {.id = copy_text(PLAYER), .parent = copy_text(""), .world = IDENTITY};
  PUSH(player.fields, (Field){copy_text("name"), HF_TEXT, 1, {0}, copy_text("Player")});
  PUSH(player.fields, (Field){copy_text("tags"), HF_JSON, 1, {0}, copy_text("[\"player\"]")});
  EACH(Entity, entity, world->entities) {
    const Component *start = find_component(entity, "playerStart");
    if (!start) continue;
    player.world = compose(entity->world, transform_in(&start->fields));
    break;
  }
  PUSH(world->entities, player);
}

void walk(World *world, Vec3 step) {
  Entity *player = player_of(world);
  if (!player) return;
  Vec3 *feet = &player->world.position;
  *feet = add(*feet, step);
  feet->y = hf_ground_height(&world->terrain.ground, feet->x, feet->z);
}

static bool is_inside(const Entity *entity, const Record *trigger, Vec3 point) {
  const Transform shape = compose(entity->world, transform_in(trigger));
  const Vec3 at =
      relative_to(shape, (Transform){point, IDENTITY.quaternion, IDENTITY.scale}).position;
  const Vec3 half = scaled(vector_in(trigger, "size"), 0.5f);
  const float radius = number_in(trigger, "radius");
  if (strcmp(text_in(trigger, "shape"), "box") == 0)
    return fabsf(at.x) <= half.x && fabsf(at.y) <= half.y && fabsf(at.z) <= half.z;
  if (strcmp(text_in(trigger, "shape"), "sphere") == 0) return length(at) <= radius;
  return hypotf(at.x, at.z) <= radius && fabsf(at.y) <= number_in(trigger, "height") / 2;
}

static void sense_player(Scripts *scripts, Entity *entity, Vec3 feet) {
  bool holds = false;
  EACH(Component, each, entity->components)
    if (strcmp(each->type, "trigger") == 0)
      holds |= is_inside(entity, &each->fields, add(feet, (Vec3){0, WAIST, 0}));
  if (holds != entity->holds_player)
    raise_event(scripts, holds ? "onTriggerEnter" : "onTriggerExit", entity->id, PLAYER);
  entity->holds_player = holds;
}

/* How far a mover has slid and turned, in its entity's axes but not at its scale. */
static Transform opening(const Record *mover, float openness) {
  const float eased = smoothstep(0, 1, openness);
  return (Transform){scaled(vector_in(mover, "offset"), eased),
                     quaternion_of(scaled(vector_in(mover, "turn"), eased)), IDENTITY.scale};
}

static void run_mover(World *world, Entity *entity, const Record *mover, float seconds) {
  Field *open = find_field(mover, "open");
  if (!open) return;
  if (entity->openness == open->numbers[0]) {
    if (number_in(mover, "loop")) open->numbers[0] = !open->numbers[0];
    return;
  }
  const float step = (open->numbers[0] ? seconds : -seconds) / number_in(mover, "duration");
  const float next = fminf(fmaxf(entity->openness + step, 0), 1);
  const Transform now = {entity->world.position, entity->world.quaternion, IDENTITY.scale};
  Transform to = compose(now, relative_to(opening(mover, entity->openness), opening(mover, next)));
  to.scale = entity->world.scale;
  move_entity(world, entity, to);
  entity->openness = next;
}

void play(World *world, Scripts *scripts, float seconds) {
  /* First, so that a new entity's scripts are there to hear of its trigger. */
  update_scripts(scripts, seconds);
  const Entity *player = player_of(world);
  EACH(Entity, entity, world->entities) {
    const Component *mover = find_component(entity, "mover");
    if (mover) run_mover(world, entity, &mover->fields, seconds);
    if (player) sense_player(scripts, entity, player->world.position);
  }
}
