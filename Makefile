# XLightOff. Needs GNU make. README has the common targets, and tests/README the rest.

CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
BUILD ?= build/release
PROGRAM ?= xlightoff

VERSION := $(shell sed -n 's/.*PROGRAM_VERSION "\(.*\)"/\1/p' src/base/basics.h)
PACKAGES = gcc libc6-dev binutils libx11-dev libxext-dev

SYSTEM = PKG_CONFIG='$(PKG_CONFIG)' sh src/build/system.sh
SYSTEM_CFLAGS := $(shell $(SYSTEM) cflags $(CC) $(CPPFLAGS) $(CFLAGS))
SYSTEM_LIBS := $(shell $(SYSTEM) libs $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))

# What the code needs comes before the user's flags, which add to it and never replace it.
LANGUAGE = -std=c11 -Iinclude $(SYSTEM_CFLAGS)
WARNINGS = -Wall -Wextra -Wno-missing-field-initializers
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
LIBRARIES = $(SYSTEM_LIBS) -lm $(LDLIBS)

SOURCES := $(sort $(wildcard src/*.c src/*/*.c))
SOLVERS := $(patsubst %.c,$(BUILD)/%,$(filter solvers/solve_%.c,$(sort $(wildcard solvers/*.c))))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/solver_list.o $(SOLVERS:=.o)

# Replaces the target by $@.new only if they differ, so that nothing is rebuilt for nothing.
UPDATE = if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
SAY = $(if $(V),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo '  $(1)' &&))

.PHONY: all run deps install uninstall dist clean always
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(PROGRAM)

run: $(PROGRAM)
	./$(PROGRAM)

deps:
	@sh src/build/deps.sh $(PACKAGES)

$(PROGRAM): $(OBJECTS)
	$(call SAY,LD $@) $(LINK) -o $@ $(OBJECTS) $(LIBRARIES)

# Everything depends on this, so it runs first: after any deps target, even under make -j.
$(BUILD)/flags: always | $(filter deps %-deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@printf '%s\n' '$(subst ','\'',$(COMPILE) $(LINK) $(LIBRARIES))' >$@.new
	@cmp -s $@.new $@ || sh src/build/probe.sh $(CC) $(SYSTEM_CFLAGS) $(CPPFLAGS) $(CFLAGS)
	@$(UPDATE)

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call SAY,CC $<) $(COMPILE) -Isrc $(if $(filter tests/%,$<),-Itests) -c -o $@ $<

$(BUILD)/solver_list.c: $(BUILD)/flags always
	@sh src/build/list-solvers.sh solvers >$@.new
	@$(UPDATE)

$(BUILD)/solver_list.o: $(BUILD)/solver_list.c
	$(call SAY,CC $<) $(COMPILE) -Isrc -c -o $@ $<

# A file that is renamed over another keeps its old time, so its contents are watched too.
$(SOLVERS:=.sum): $(BUILD)/%.sum: %.c always | $(BUILD)/solver_list.c
	@mkdir -p $(@D)
	@cksum <$< >$@.new
	@$(UPDATE)

# A solver sees only include/. Its warnings stop nothing, and its names stay its own.
$(SOLVERS:=.o): $(BUILD)/solvers/solve_%.o: solvers/solve_%.c $(BUILD)/solvers/solve_%.sum \
		$(BUILD)/flags
	$(call SAY,CC $<) $(COMPILE) -Wno-error -fno-lto -fno-common -DXLO_SYMBOL=xlo_solver_$* -c -o $@ $<
	@sh src/build/seal-solver.sh $@ xlo_solver_$* $<

INSTALLED = bin/xlightoff share/man/man6/xlightoff.6 share/applications/xlightoff.desktop \
	share/icons/hicolor/scalable/apps/xlightoff.svg

install: $(PROGRAM)
	for file in $(INSTALLED); do mkdir -p "$(DESTDIR)$(PREFIX)/$${file%/*}" || exit; done
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/xlightoff"
	for file in $(filter share/%,$(INSTALLED)); do \
		install -m 644 "src/desktop/$${file##*/}" "$(DESTDIR)$(PREFIX)/$$file" || exit; done

uninstall:
	for file in $(INSTALLED); do rm -f "$(DESTDIR)$(PREFIX)/$$file"; done

dist:
	rm -rf build/xlightoff-$(VERSION)
	mkdir -p build/xlightoff-$(VERSION)
	cp -R Makefile README shot.png include solvers src tests .ci .clang-format .clang-tidy \
		build/xlightoff-$(VERSION)
	tar -C build -czf xlightoff-$(VERSION).tar.gz xlightoff-$(VERSION)
	rm -rf build/xlightoff-$(VERSION)

clean:
	rm -rf build xlightoff xlightoff-*.tar.gz

-include tests/tests.mk
-include $(OBJECTS:.o=.d)
