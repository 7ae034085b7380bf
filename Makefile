# `make` builds build/quadrille. The other targets are listed in docs/development.md.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

LIBRARIES := ncursesw yaml-0.1 jansson zlib
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes
# The BSDs show all that they have unless a standard is named, and then hide SIGWINCH and the count
# of cores. macOS has a macro to show them again, and a name of its own for a file's time.
SYSTEM := $(shell uname -s)
FEATURES = $(if $(filter %BSD DragonFly,$(SYSTEM)),,-D_XOPEN_SOURCE=700) -DNCURSES_WIDECHAR=1 \
           $(if $(filter Darwin,$(SYSTEM)),-D_DARWIN_C_SOURCE -Dst_mtim=st_mtimespec)
PREPROCESS = -std=c11 -Isrc $(FEATURES) -DQUADRILLE_VERSION='"$(VERSION)"' \
             $(LIBRARY_FLAGS) $(ASSERTIONS) $(CPPFLAGS)
# The engine checks its invariants in its inner loops, so they are on only under a sanitizer.
ASSERTIONS ?= $(if $(findstring -fsanitize,$(CFLAGS)),,-DNDEBUG)
# Asked for once, when first needed, which is after `deps`. ncurses names older standards.
LIBRARY_FLAGS = $(eval LIBRARY_FLAGS := $(filter-out -D_XOPEN_SOURCE=% -D_POSIX_C_SOURCE=%,\
                    $(shell $(PKG_CONFIG) --cflags $(LIBRARIES))))$(LIBRARY_FLAGS)
COMPILE = $(CC) $(PREPROCESS) $(WARNINGS) -pthread $(CFLAGS) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
LINK_LIBRARIES = $(shell $(PKG_CONFIG) --libs $(LIBRARIES) $(DRAWING)) -lm $(LDLIBS)

# PDF and PNG need cairo and Pango, which are used if they are found; `make DRAWING=` builds without.
DRAWING ?= $(shell $(PKG_CONFIG) --exists pangocairo && echo pangocairo)
DRAWING_FILES := src/views/drawing/cairo.c
DRAWING_OBJECTS := $(DRAWING_FILES:%.c=$(BUILD)/%.o)
DRAWING_FLAGS = $(if $(DRAWING),-DHAVE_CAIRO \
                    $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(DRAWING))))

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c))
EMBEDDED := $(sort $(wildcard assets/*.yaml assets/*/*.yaml assets/completion/*.sh levels/*.yaml))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded_files.o
PROGRAM := $(BUILD)/quadrille
ARCHIVE := $(BUILD)/libquadrille.a

# With `deps` among the goals, it comes before all else.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))
# For the README's two commands, which should not need a -j to be quick.
ON_ALL_CORES = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

.PHONY: all play deps clean always
.DELETE_ON_ERROR:

all: $(PROGRAM)

play: | $(AFTER_DEPS)
	@$(MAKE) $(ON_ALL_CORES) all
	@$(PROGRAM)

deps:
	@sh scripts/deps.sh $(MAKECMDGOALS)

clean:
	rm -rf $(BUILD)

$(PROGRAM): $(BUILD)/src/main.o $(ARCHIVE)
	@echo "  LD  $@"
	@$(LINK) -o $@ $^ $(LINK_LIBRARIES)

$(ARCHIVE): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) -c -o $@ $<

$(DRAWING_OBJECTS) $(DRAWING_FILES:%=types/%) $(DRAWING_FILES:%=tidy/%): PREPROCESS += $(DRAWING_FLAGS)
$(DRAWING_OBJECTS): $(BUILD)/drawing

# It is touched only when the choice changes.
$(BUILD)/drawing: always | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@echo $(DRAWING) | cmp -s - $@ || echo $(DRAWING) >$@

$(BUILD)/embedded_files.o: $(BUILD)/embedded_files.c | $(AFTER_DEPS)
	@$(COMPILE) -c -o $@ $<

# The folders are named too, so that removing a file is noticed.
$(BUILD)/embedded_files.c: scripts/embed.sh $(EMBEDDED) $(sort $(dir $(EMBEDDED)))
	@mkdir -p $(@D)
	@sh scripts/embed.sh $(EMBEDDED) >$@

include $(wildcard tests/*.mk tests/*/*.mk scripts/*.mk)
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d $(BUILD)/*/*/*/*/*.d)
