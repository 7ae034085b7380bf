# Each tests/unit/NAME_test.c is a cmocka program; `make unit-NAME` runs one. Those in tests/slow
# run under `make test-slow` alone. The bats files drive the built program, named by $QUADRILLE.

SUPPORT := $(BUILD)/libsupport.a
TEST_LIBRARIES = $(LINK_LIBRARIES) -lcmocka -lcadical -lstdc++ -lm
UNIT_TESTS := $(patsubst tests/unit/%_test.c,unit-%,$(wildcard tests/unit/*_test.c))
SLOW_TESTS := $(patsubst tests/slow/%_test.c,slow-%,$(wildcard tests/slow/*_test.c))
BATS = QUADRILLE=$(abspath $(PROGRAM)) bats --print-output-on-failure

.PHONY: test test-unit test-cli test-terminal test-slow
.SECONDARY:

test: | $(AFTER_DEPS)
	@$(MAKE) $(ON_ALL_CORES) --output-sync=target test-terminal test-cli test-unit

test-unit: $(UNIT_TESTS)
test-slow: $(SLOW_TESTS)

test-cli: $(PROGRAM)
	$(BATS) tests/cli

test-terminal: $(PROGRAM)
	$(BATS) tests/terminal

unit-%: $(BUILD)/tests/unit/%_test
	$<

slow-%: $(BUILD)/tests/slow/%_test
	$<

$(BUILD)/tests/%.o: PREPROCESS += -Itests

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(SUPPORT) $(ARCHIVE)
	@$(LINK) -o $@ $^ $(TEST_LIBRARIES)

$(SUPPORT): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
	@rm -f $@
	@$(AR) qcs $@ $^
