# make QUICKJS=DIR, where DIR has include/quickjs and lib/quickjs. docs/c.md says how to get it.
QUICKJS ?= /usr/local
HILLFORT ?= ../..
OUT ?= .
CFLAGS ?= -O2

FLAGS = -std=c11 -D_POSIX_C_SOURCE=200809L -Wall -Wextra -I. -I$(HILLFORT)/include \
  -isystem $(QUICKJS)/include/quickjs
LIBS = $(QUICKJS)/lib/quickjs/libquickjs.a $(shell pkg-config --libs glfw3 gl) -lm -lpthread
OBJECTS = $(patsubst %.c,$(OUT)/%.o,$(filter-out main.c,$(wildcard *.c)))
MAIN ?= main.c

$(OUT)/viewer: $(MAIN) $(OBJECTS) $(OUT)/hillfort-scripts.js
	$(CC) $(FLAGS) $(CFLAGS) $(MAIN) $(OBJECTS) $(LIBS) -o $@

$(OUT)/%.o: %.c $(wildcard *.h $(HILLFORT)/include/*.h)
	$(CC) $(FLAGS) $(CFLAGS) -c $< -o $@

# The viewer looks for it beside itself.
$(OUT)/hillfort-scripts.js: $(HILLFORT)/dist/hillfort-scripts.js
	cp $< $@

clean:
	rm -f $(OBJECTS) $(OUT)/viewer $(OUT)/hillfort-scripts.js

.PHONY: clean
