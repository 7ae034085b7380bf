# `make bench` measures puzzles that it generates, and `make bench CORPUS=folder` those in a folder.
# PARTS names some of the parts of tests/bench/run.sh, if not all are wanted.

BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

.PHONY: bench

bench: $(PROGRAM) $(BENCH_PROGRAMS)
	@BUILD=$(BUILD) CORPUS='$(CORPUS)' bash tests/bench/run.sh $(PARTS)

$(BENCH_PROGRAMS): %: %.o $(BUILD)/libsupport.a $(ARCHIVE)
	@$(LINK) -o $@ $^ $(TEST_LIBRARIES)
