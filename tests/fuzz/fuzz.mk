# `make fuzz` runs each tests/fuzz/NAME_fuzz.c under libFuzzer, ASan and UBSan for FUZZ_SECONDS, and
# `make fuzz-NAME` runs one. It needs clang. An input that fails is left in $(FUZZ_BUILD); once the
# fault is mended, put it in tests/fuzz/cases/NAME, whose files are the seeds and are replayed by
# `make test`.

FUZZ_SECONDS ?= 300
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZ_NAMES := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))

.PHONY: fuzz

fuzz: $(FUZZ_NAMES:%=fuzz-%)
test-unit: $(FUZZ_NAMES:%=replay-%)

fuzz-%:
	$(MAKE) BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(FUZZ_CFLAGS)' $(FUZZ_BUILD)/tests/fuzz/$*_fuzzer
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	$(FUZZ_BUILD)/tests/fuzz/$*_fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=60 \
	    -malloc_limit_mb=512 -print_final_stats=1 -dict=tests/fuzz/words.dict \
	    -artifact_prefix=$(FUZZ_BUILD)/$*- $(FUZZ_BUILD)/corpus/$* tests/fuzz/cases/$*

replay-%: $(BUILD)/tests/fuzz/%_replay
	@$< tests/fuzz/cases/$*/*

$(BUILD)/tests/fuzz/%_fuzzer: $(BUILD)/tests/fuzz/%_fuzz.o $(ARCHIVE)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LINK_LIBRARIES)

$(BUILD)/tests/fuzz/%_replay: $(BUILD)/tests/fuzz/%_fuzz.o $(BUILD)/tests/fuzz/replay.o $(ARCHIVE)
	@$(LINK) -o $@ $^ $(LINK_LIBRARIES)
