# `make lint` checks everything; `make lint FILES='a.c b.h'` checks those files alone.

FILES ?= $(sort $(shell find src tests -name '*.[ch]'))
SHELL_SCRIPTS = $(wildcard .ci/run) $(shell find scripts tests -name '*.sh' -o -name '*.bash' -o -name '*.bats')
TYPED = $(filter src/%.c,$(FILES))
# At its default depth the static analyser takes five seconds over a file.
ANALYSIS ?= -Xclang -analyzer-config -Xclang max-nodes=15000

.PHONY: lint lint-format lint-shell lint-layers lint-headers lint-manual format

lint: lint-format lint-shell lint-layers lint-headers lint-manual $(TYPED:%=types/%) $(patsubst %,tidy/%,$(filter %.c,$(FILES)))

format:
	clang-format -i $(filter %.c %.h,$(FILES))

lint-format:
	@clang-format --dry-run --Werror $(filter %.c %.h,$(FILES)) </dev/null

lint-shell:
	@shellcheck -x $(SHELL_SCRIPTS)

lint-layers:
	@sh scripts/layers.sh
	@sh scripts/circles.sh

# All headers are compiled as one file, so that no name can mean two things.
lint-headers:
	@find src -name '*.h' | sort | sed 's/.*/#include "&"/' | \
	    $(CC) $(PREPROCESS) -I. $(WARNINGS) -Werror -fsyntax-only -x c -

lint-manual:
	@mandoc -T lint -W style $(wildcard man/*) </dev/null

types/%: %
	@for compiler in gcc clang; do \
	    $$compiler $(PREPROCESS) $(WARNINGS) -Wconversion -Werror -fsyntax-only $< || exit 1; \
	done

tidy/%: %
	@report=$$(clang-tidy --quiet $< -- $(PREPROCESS) -Itests $(ANALYSIS) 2>&1) || \
	    { echo "$$report"; exit 1; }
