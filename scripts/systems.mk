# `make other-systems` compiles the program against the C headers of macOS, FreeBSD and NetBSD, which
# zig carries. The libraries' headers are this system's, copied so that none of its others is found.

ZIG ?= zig
TARGET_Darwin := aarch64-macos
TARGET_FreeBSD := x86_64-freebsd
TARGET_NetBSD := x86_64-netbsd
LIBRARY_HEADERS := curses.h ncurses_dll.h unctrl.h term.h yaml.h jansson.h jansson_config.h zlib.h zconf.h
BORROWED := $(BUILD)/systems/include

.PHONY: other-systems
other-systems: system-Darwin system-FreeBSD system-NetBSD

system-%: $(BORROWED)
	@$(MAKE) -s SYSTEM=$* BUILD=$(BUILD)/systems/$* CC='$(ZIG) cc -target $(TARGET_$*)' \
	    DRAWING= CPPFLAGS='-isystem $<' CFLAGS='-Wconversion -Werror' \
	    $(patsubst %.c,$(BUILD)/systems/$*/%.o,src/main.c $(SOURCES))

$(BORROWED):
	@mkdir -p $@
	@cp $$(printf '#include <%s>\n' $(LIBRARY_HEADERS) | $(CC) $(LIBRARY_FLAGS) -M -xc - | \
	    tr ' ' '\n' | grep $(LIBRARY_HEADERS:%=-e '/%$$') | sort -u) $@
