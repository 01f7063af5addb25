# Tests, lint, fuzzing and benchmarks. Included by the Makefile; see tests/README.

TEST_PACKAGES = libcmocka-dev libxtst-dev xvfb xkb-data x11-xkb-utils openbox xclip xtrace jq \
	mandoc desktop-file-utils procps libm4ri-dev libxml2-utils nauty appstream tk tkdnd \
	x11-xserver-utils
LINT_PACKAGES = clang clang-format clang-tidy clang-tools shellcheck libflint-dev
FUZZ_PACKAGES = clang libclang-rt-dev
BENCH_PACKAGES = libflint-dev coinor-cbc sgt-puzzles lightsoff netpbm
PORTS_PACKAGES = qemu-user musl llvm pkg-config

SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
STRICT = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wformat=2 -Wundef -Wswitch \
	-Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers -Werror
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
SUBMAKE = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))
FUZZ_SECONDS ?= 120

# How far clang-tidy's analyser follows each function. Its own 225000 more than doubles the lint.
LINT_NODES ?= 30000

TEST_SOURCES := $(filter-out tests/released/%,$(wildcard tests/*/*.c))
C_TESTS := $(patsubst %.c,%,$(wildcard tests/unit/*_test.c tests/window/*_test.c))
UNIT_TESTS := $(addprefix build/sanitized/,$(filter tests/unit/%,$(C_TESTS)))
TESTS ?= $(C_TESTS:%=build/sanitized/%) $(wildcard tests/cli/*_test.sh)
ALL_CODE := $(SOURCES) $(TEST_SOURCES) $(wildcard solvers/*.c solvers/*/*.c include/*.h src/*/*.h src/*/*/*.h \
	tests/*/*.h)

.PHONY: test test-unit test-long test-ports test-programs faulty lint lint-parts fuzz bench shot \
	test-deps lint-deps fuzz-deps bench-deps ports-deps

# Each gives all that it needs at once, so that someone without root is told of all.
test-deps:
	@sh src/build/deps.sh $(PACKAGES) $(TEST_PACKAGES)
lint-deps:
	@sh src/build/deps.sh $(PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES)
fuzz-deps:
	@sh src/build/deps.sh $(PACKAGES) $(FUZZ_PACKAGES)
ports-deps:
	@sh src/build/deps.sh $(PACKAGES) $(PORTS_PACKAGES)
bench-deps:
	@sh src/build/deps.sh $(PACKAGES) $(TEST_PACKAGES) $(BENCH_PACKAGES)

# All of the program but main, and the tests' own helpers.
$(BUILD)/parts.a: $(filter-out %/main.o,$(OBJECTS)) \
		$(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
	@rm -f $@
	$(call SAY,AR $@) $(AR) rcs $@ $^

.SECONDARY: $(TEST_SOURCES:%.c=$(BUILD)/%.o)
$(C_TESTS:%=$(BUILD)/%) $(BUILD)/tests/tools/shot: %: %.o $(BUILD)/parts.a
	$(call SAY,LD $@) $(LINK) -o $@ $^ -lcmocka -lXtst $(SOLVER_LIBRARIES) $(LIBRARIES)

$(BUILD)/tests/bench/bench: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c)) $(BUILD)/parts.a
	$(call SAY,LD $@) $(LINK) -o $@ $^ -lm4ri -lflint -lcmocka -lXtst \
		$(SOLVER_LIBRARIES) $(LIBRARIES)

test-programs: $(PROGRAM) $(C_TESTS:%=$(BUILD)/%)
	@:

# The program as someone would build it who had dropped in the files of tests/faulty, and the
# released example. CPATH lets one of them reach past the public header.
faulty: all
	@rm -rf build/faulty && mkdir -p build/faulty/build
	@cp -Rp Makefile src include solvers build/faulty
	@cp -Rp build/release build/faulty/build
	@cp tests/faulty/*.c tests/released/solve_mine.c build/faulty/solvers
	@+CPATH=src $(SUBMAKE) -s -C build/faulty

test: faulty
	@+$(SUBMAKE) BUILD=build/sanitized PROGRAM=build/sanitized/xlightoff CFLAGS='$(SANITIZE)' \
		test-programs
	@JOBS=$(JOBS) sh tests/run.sh $(TESTS)

test-unit:
	@+$(SUBMAKE) BUILD=build/sanitized CFLAGS='$(SANITIZE)' $(UNIT_TESTS)
	@JOBS=$(JOBS) sh tests/run.sh $(UNIT_TESTS)

test-long: $(PROGRAM)
	@sh tests/run.sh tests/cli/long.sh

test-ports: all
	@sh tests/run.sh tests/ports/ports.sh

bench: $(BUILD)/tests/bench/bench $(PROGRAM)
	$< $(ONLY)

shot: $(BUILD)/tests/tools/shot $(PROGRAM)
	$< >build/shot.ppm
	pnmtopng -compression 9 build/shot.ppm >build/shot.png
	mv build/shot.png shot.png

# From an archive, the linker takes only what the readers need.
$(BUILD)/readers.a: $(foreach layer,base gf2 modular rules engine study stones formats deal play, \
		$(filter $(BUILD)/src/$(layer)/%,$(OBJECTS)))
	@rm -f $@
	$(call SAY,AR $@) $(AR) rcs $@ $^

$(BUILD)/readers: $(BUILD)/tests/tools/fuzz.o $(BUILD)/readers.a
	$(call SAY,LD $@) $(LINK) -fsanitize=fuzzer -o $@ $^ -lm

fuzz: | $(filter %-deps,$(MAKECMDGOALS))
	@mkdir -p build/fuzz/corpus
	@+$(SUBMAKE) BUILD=build/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
		build/fuzz/readers
	build/fuzz/readers -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=10 \
		-artifact_prefix=build/fuzz/ build/fuzz/corpus tests/samples

lint: | $(filter %-deps,$(MAKECMDGOALS))
	$(call SAY,clang-format) clang-format --dry-run --Werror $(ALL_CODE)
	$(call SAY,shellcheck) shellcheck -x .ci/run $(wildcard src/*/*.sh src/*/*.bash tests/*.sh tests/*/*.sh)
	$(call SAY,layers) sh tests/layers.sh
	@+$(SUBMAKE) lint-parts

lint-parts: $(patsubst %,build/lint/%.checked,$(filter %.c,$(ALL_CODE)))
	@:

build/lint/%.checked: % .clang-tidy tests/conditionals.query $(filter %.h,$(ALL_CODE))
	@mkdir -p $(@D)
	$(call SAY,LINT $<) gcc $(LANGUAGE) -Isrc -Itests $(STRICT) -O2 -S -o /dev/null $<
	@clang $(LANGUAGE) -Isrc -Itests $(STRICT) -fsyntax-only $<
	@clang-query -f tests/conditionals.query $< -- \
		$(LANGUAGE) -Isrc -Itests >$@.log && grep -qx '0 matches.' $@.log || { cat $@.log; exit 1; }
	@clang-tidy --quiet $< -- $(LANGUAGE) -Isrc -Itests \
		-Xclang -analyzer-config -Xclang max-nodes=$(LINT_NODES) 2>$@.log || { cat $@.log; exit 1; }
	@touch $@

-include $(TEST_SOURCES:%.c=$(BUILD)/%.d)
