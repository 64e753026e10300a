#include "scripts.h"

#include <quickjs.h>

struct Scripts {
  JSContext *js;
  /* A `Hillfort.Scripts`, or undefined if it could not be made. */
  JSValue runner;
};

/* ---- Between records and JavaScript ---- */

static JSValue vector_value(JSContext *js, const double *numbers, uint32_t count) {
  const JSValue list = JS_NewArray(js);
  for (uint32_t at = 0; at < count; at++)
    JS_SetPropertyUint32(js, list, at, JS_NewFloat64(js, numbers[at]));
  return list;
}

static JSValue value_of(JSContext *js, const Field *field) {
  if (!field) return JS_UNDEFINED;
  if (field->type == HF_TEXT) return JS_NewString(js, field->text);
  if (field->type == HF_JSON) {
    const JSValue value = JS_ParseJSON(js, field->text, strlen(field->text), field->name);
    return JS_IsException(value) ? JS_NULL : value;
  }
  if (field->type == HF_U8) return JS_NewBool(js, field->numbers[0] != 0);
  if (field->width == 1) return JS_NewFloat64(js, field->numbers[0]);
  return vector_value(js, field->numbers, field->width);
}

static JSValue object_of(JSContext *js, const Record *record) {
  const JSValue object = JS_NewObject(js);
  EACH(Field, field, *record) JS_SetPropertyStr(js, object, field->name, value_of(js, field));
  return object;
}

/* The field keeps its type. */
static void assign(JSContext *js, Field *field, JSValueConst value) {
  const bool is_json = field->type == HF_JSON;
  const JSValue shown =
      is_json ? JS_JSONStringify(js, value, JS_UNDEFINED, JS_UNDEFINED) : JS_DupValue(js, value);
  const char *text = JS_ToCString(js, shown);
  free(field->text);
  field->text = copy_text(is_json || field->type == HF_TEXT ? text : "");
  JS_FreeCString(js, text);
  JS_FreeValue(js, shown);
  if (field->width == 1) JS_ToFloat64(js, field->numbers, value);
  for (uint32_t at = 0; field->width > 1 && at < field->width; at++) {
    const JSValue number = JS_GetPropertyUint32(js, value, at);
    JS_ToFloat64(js, field->numbers + at, number);
    JS_FreeValue(js, number);
  }
}

static void read_floats(JSContext *js, JSValueConst object, const char *name, void *into,
                        int count) {
  const JSValue list = JS_GetPropertyStr(js, object, name);
  Field field = {.type = HF_F32, .width = count};
  assign(js, &field, list);
  for (int at = 0; at < count; at++) ((float *)into)[at] = field.numbers[at];
  free(field.text);
  JS_FreeValue(js, list);
}

/* ---- The host: what scripts can ask of this game ---- */

/* A call from a script. Most have an entity's id as their first argument. */
typedef struct {
  JSContext *js;
  World *world;
  Entity *entity;
  JSValueConst *values;
  const char *texts[3];
} Call;

static JSValue entity_ids(const Call *call) {
  const JSValue ids = JS_NewArray(call->js);
  uint32_t count = 0;
  EACH(Entity, entity, call->world->entities)
    JS_SetPropertyUint32(call->js, ids, count++, JS_NewString(call->js, entity->id));
  return ids;
}

static JSValue describe(const Call *call) { return object_of(call->js, &call->entity->fields); }

static JSValue get_transform(const Call *call) {
  JSContext *js = call->js;
  const Vec3 at = call->entity->world.position, size = call->entity->world.scale;
  const Quat q = call->entity->world.quaternion;
  const JSValue all = JS_NewObject(js);
  JS_SetPropertyStr(js, all, "position", vector_value(js, (double[]){at.x, at.y, at.z}, 3));
  JS_SetPropertyStr(js, all, "quaternion", vector_value(js, (double[]){q.x, q.y, q.z, q.w}, 4));
  JS_SetPropertyStr(js, all, "scale", vector_value(js, (double[]){size.x, size.y, size.z}, 3));
  return all;
}

static JSValue set_transform(const Call *call) {
  Transform to;
  read_floats(call->js, call->values[1], "position", &to.position, 3);
  read_floats(call->js, call->values[1], "quaternion", &to.quaternion, 4);
  read_floats(call->js, call->values[1], "scale", &to.scale, 3);
  move_entity(call->world, call->entity, to);
  return JS_UNDEFINED;
}

static JSValue destroy(const Call *call) {
  remove_entity(call->world, call->texts[0]);
  return JS_UNDEFINED;
}

static Field *variable_of(const Call *call, const char *name) {
  const Component *component = find_component(call->entity, call->texts[1]);
  return component ? find_field(&component->fields, name) : NULL;
}

static JSValue get_variable(const Call *call) {
  return value_of(call->js, variable_of(call, call->texts[2]));
}

static JSValue set_variable(const Call *call) {
  Field *field = variable_of(call, call->texts[2]);
  if (field) assign(call->js, field, call->values[3]);
  return JS_UNDEFINED;
}

/* Of the built-in components, this game has only the mover. */
static JSValue call_function(const Call *call) {
  Field *open = variable_of(call, "open");
  const char *name = call->texts[2];
  if (open && strcmp(name, "open") == 0) open->numbers[0] = true;
  if (open && strcmp(name, "close") == 0) open->numbers[0] = false;
  if (open && strcmp(name, "toggle") == 0) open->numbers[0] = !open->numbers[0];
  return JS_UNDEFINED;
}

static JSValue print(const Call *call) { return puts(call->texts[0]), JS_UNDEFINED; }
static JSValue print_second(const Call *call) { return puts(call->texts[1]), JS_UNDEFINED; }
static JSValue warn(const Call *call) {
  return fprintf(stderr, "%s\n", call->texts[0]), JS_UNDEFINED;
}

static const struct {
  const char *name;
  JSValue (*run)(const Call *call);
  bool needs_entity;
} HOST[] = {
    {"entityIds", entity_ids, false},
    {"describe", describe, true},
    {"getTransform", get_transform, true},
    {"setTransform", set_transform, true},
    {"destroy", destroy, true},
    {"getVariable", get_variable, true},
    {"setVariable", set_variable, true},
    {"call", call_function, true},
    {"print", print, false},
    {"showMessage", print, false},
    {"setObjective", print_second, false},
    {"finish", print_second, false},
    {"problem", warn, false},
};

/* QuickJS pads the arguments to this many. */
enum { ARGUMENTS = 4 };

static JSValue call_host(JSContext *js, JSValueConst self, int count, JSValueConst *values,
                         int which) {
  Call call = {.js = js, .world = JS_GetContextOpaque(js), .values = values};
  (void)self, (void)count;
  for (int at = 0; at < 3; at++) call.texts[at] = or_exit((void *)JS_ToCString(js, values[at]));
  if (HOST[which].needs_entity) call.entity = find_entity(call.world, call.texts[0]);
  const bool is_gone = HOST[which].needs_entity && !call.entity;
  const JSValue result = is_gone ? JS_UNDEFINED : HOST[which].run(&call);
  for (int at = 0; at < 3; at++) JS_FreeCString(js, call.texts[at]);
  return result;
}

static JSValue new_host(JSContext *js) {
  const JSValue host = JS_NewObject(js);
  for (int which = 0; which < (int)(sizeof HOST / sizeof *HOST); which++) {
    const char *name = HOST[which].name;
    JS_SetPropertyStr(
        js, host, name,
        JS_NewCFunctionMagic(js, call_host, name, ARGUMENTS, JS_CFUNC_generic_magic, which));
  }
  return host;
}

/* ---- Running ---- */

/* Frees the function and the arguments. An exception is printed, and gives undefined. */
static JSValue invoke(JSContext *js, JSValue function, JSValueConst self, int count,
                      JSValue *values) {
  const JSValue result = JS_Call(js, function, self, count, values);
  JS_FreeValue(js, function);
  for (int at = 0; at < count; at++) JS_FreeValue(js, values[at]);
  if (!JS_IsException(result)) return result;
  const JSValue exception = JS_GetException(js);
  const char *text = JS_ToCString(js, exception);
  fprintf(stderr, "The scripts failed. %s\n", text ? text : "");
  JS_FreeCString(js, text);
  JS_FreeValue(js, exception);
  return JS_UNDEFINED;
}

static void run(Scripts *scripts, const char *method, int count, JSValue *values) {
  JSContext *js = scripts->js;
  const JSValue function = JS_GetPropertyStr(js, scripts->runner, method);
  JS_FreeValue(js, invoke(js, function, scripts->runner, count, values));
}

static JSValue only_row(JSContext *js, hf_section section) {
  Record record = read_record(&section, 0);
  const JSValue object = object_of(js, &record);
  free_record(&record);
  return object;
}

static const char START[] =
    "(host, scripts, play, settings) => {"
    "  const options = { scripts, catalog: play.catalog, playerId: '" PLAYER "' };"
    "  const runner = new Hillfort.Scripts(host, options);"
    "  for (const name of settings.scripts) runner.attach(name);"
    "  return runner;"
    "}";

Scripts *start_scripts(const char *interpreter, World *world, const hf_level *level) {
  JSContext *js = or_exit(JS_NewContext(or_exit(JS_NewRuntime())));
  JS_SetContextOpaque(js, world);
  JS_FreeValue(js, JS_Eval(js, interpreter, strlen(interpreter), "hillfort-scripts.js", 0));
  const JSValue by_name = JS_NewObject(js);
  for (uint32_t index = 0; index < level->section_count; index++) {
    const hf_section section = hf_section_at(level, index);
    if (strcmp(section.kind, "script") == 0)
      JS_SetPropertyStr(js, by_name, section.name, only_row(js, section));
  }
  JSValue given[] = {new_host(js), by_name, only_row(js, hf_find_section(level, "play", "")),
                     object_of(js, &world->settings)};
  Scripts *scripts = or_exit(malloc(sizeof *scripts));
  const JSValue start = JS_Eval(js, START, strlen(START), "start", 0);
  *scripts = (Scripts){js, invoke(js, start, JS_UNDEFINED, 4, given)};
  if (JS_IsObject(scripts->runner)) return scripts;
  return free_scripts(scripts), NULL;
}

void update_scripts(Scripts *scripts, double seconds) {
  JSContext *js = scripts->js;
  const World *world = JS_GetContextOpaque(js);
  EACH(Entity, entity, world->entities) {
    if (entity->has_started) continue;
    entity->has_started = true;
    EACH(Component, each, entity->components) {
      const char *name = text_in(&each->fields, "script");
      if (strcmp(each->type, "script") != 0 || !*name) continue;
      run(scripts, "attach", 3,
          (JSValue[]){JS_NewString(js, name), JS_NewString(js, entity->id),
                      value_of(js, find_field(&each->fields, "variables"))});
    }
  }
  run(scripts, "update", 1, (JSValue[]){JS_NewFloat64(js, seconds)});
}

void raise_event(Scripts *scripts, const char *type, const char *owner, const char *other) {
  JSContext *js = scripts->js;
  const JSValue outputs = JS_NewObject(js);
  JS_SetPropertyStr(js, outputs, "other", JS_NewString(js, other));
  run(scripts, "raise", 3, (JSValue[]){JS_NewString(js, type), outputs, JS_NewString(js, owner)});
}

void detach_scripts(Scripts *scripts, const char *owner) {
  run(scripts, "detach", 1, (JSValue[]){JS_NewString(scripts->js, owner)});
}

void free_scripts(Scripts *scripts) {
  if (!scripts) return;
  JSRuntime *runtime = JS_GetRuntime(scripts->js);
  JS_FreeValue(scripts->js, scripts->runner);
  JS_FreeContext(scripts->js);
  JS_FreeRuntime(runtime);
  free(scripts);
}
