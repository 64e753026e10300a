#include "draw.h"

static const float NEAR = 0.3f, FAR = 4000;

Camera looking_at(Vec3 position, Vec3 target) {
  const Vec3 to = minus(target, position);
  return (Camera){position, atan2f(to.y, hypotf(to.x, to.z)) / RADIANS,
                  atan2f(-to.x, -to.z) / RADIANS, 50};
}

static void set_camera(Camera camera, float aspect) {
  const Quat turn = quaternion_of((Vec3){camera.pitch, camera.yaw, 0});
  const Matrix view =
      matrix_of(relative_to((Transform){camera.position, turn, IDENTITY.scale}, IDENTITY));
  const float zoom = 1 / tanf(camera.fov * RADIANS / 2);
  const Matrix projection = {{[0] = zoom / aspect,
                              [5] = zoom,
                              [10] = (FAR + NEAR) / (NEAR - FAR),
                              [11] = -1,
                              [14] = 2 * FAR * NEAR / (NEAR - FAR)}};
  glUniformMatrix4fv(uniform("view"), 1, GL_FALSE, view.at);
  glUniformMatrix4fv(uniform("projection"), 1, GL_FALSE, projection.at);
}

static void set_vector(const char *name, Vec3 value) { glUniform3fv(uniform(name), 1, &value.x); }

static Vec3 light_of(const Record *environment, const char *color, const char *brightness) {
  return scaled(color_of(text_in(environment, color)), number_in(environment, brightness));
}

/* An azimuth of 0 is north (-Z), and 90 is east (+X). */
static Vec3 towards(const Record *environment, const char *azimuth, const char *elevation) {
  const Vec3 turn = {number_in(environment, elevation), -number_in(environment, azimuth), 0};
  return rotated((Vec3){0, 0, -1}, quaternion_of(turn));
}

static void set_environment(const Record *environment) {
  const Vec3 sky = color_of(text_in(environment, "skyHorizon"));
  glClearColor(powf(sky.x, 1 / 2.2f), powf(sky.y, 1 / 2.2f), powf(sky.z, 1 / 2.2f), 1);
  set_vector("front", light_of(environment, "frontColor", "frontBrightness"));
  set_vector("back", light_of(environment, "backColor", "backBrightness"));
  set_vector("ambient", light_of(environment, "ambientColor", "ambientBrightness"));
  set_vector("toFront", towards(environment, "frontAzimuth", "frontElevation"));
  set_vector("toBack", towards(environment, "backAzimuth", "backElevation"));
  set_vector("fog", color_of(text_in(environment, "fogColor")));
  glUniform1f(uniform("fogDistance"), number_in(environment, "fogDistance"));
  glUniform1f(uniform("fogAttenuation"), number_in(environment, "fogAttenuation") / 100);
}

/* A call for each surface of each thing. A real game would draw the doodads as instances. */
static void draw_things(const World *world, const Assets *assets, Vec3 eye, bool blended) {
  EACH(Part, part, world->scenery) draw_mesh(assets, part->mesh, part->transform, blended);
  EACH(Entity, entity, world->entities)
    EACH(Part, part, entity->parts)
      draw_mesh(assets, part->mesh, compose(entity->world, part->transform), blended);
  EACH(Doodad, doodad, world->doodads) {
    const Part *part = &doodad->part;
    const float reach = assets->meshes.items[part->mesh].draw_distance;
    if (reach == 0 || length(minus(part->transform.position, eye)) < reach)
      draw_mesh(assets, part->mesh, part->transform, blended);
  }
}

void draw_world(const World *world, const Assets *assets, const Land *land, Camera camera,
                int width, int height) {
  glViewport(0, 0, width, height);
  set_camera(camera, (float)width / height);
  set_environment(&world->environment);
  glDepthMask(GL_TRUE);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  draw_ground(land);
  draw_things(world, assets, camera.position, false);
  draw_things(world, assets, camera.position, true);
  draw_water(land);
}
