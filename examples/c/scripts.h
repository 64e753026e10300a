/* Visual scripts: hillfort-scripts.js in QuickJS, with this game as its host. */
#pragma once

#include "world.h"

typedef struct Scripts Scripts;

/* `interpreter` is the text of hillfort-scripts.js. NULL, with the cause printed, if it fails. */
Scripts *start_scripts(const char *interpreter, World *world, const hf_level *level);
/* Starts the scripts of new entities, and lets time pass for all. */
void update_scripts(Scripts *scripts, double seconds);
/* Raises an event that has an Other, such as "onTriggerEnter". */
void raise_event(Scripts *scripts, const char *type, const char *owner, const char *other);
void detach_scripts(Scripts *scripts, const char *owner);
void free_scripts(Scripts *scripts);
