# XLightOff. Needs GNU make. README has the common targets, and tests/README the rest.

CFLAGS ?= -O2 -g
BUILD ?= build/release
PROGRAM ?= xlightoff

PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
includedir = $(prefix)/include
datarootdir = $(prefix)/share
datadir = $(datarootdir)
docdir = $(datadir)/doc/xlightoff
mandir = $(datadir)/man
man6dir = $(mandir)/man6
metainfodir = $(datadir)/metainfo
completionsdir = $(datadir)/bash-completion/completions

TAR ?= tar
INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL) -m 755
INSTALL_DATA ?= $(INSTALL) -m 644

# A cross-compiler knows the tools for its target. LINK names it even when only installing.
TRIPLE = $(shell $(LINK) -dumpmachine 2>/dev/null)
TOOL = $(or $(shell $(LINK) -print-prog-name=$(1) 2>/dev/null),$(1))
NM ?= $(call TOOL,nm)
OBJCOPY ?= $(call TOOL,objcopy)
STRIP ?= $(call TOOL,strip)

VERSION := $(shell sed -n 's/.*PROGRAM_VERSION "\(.*\)"/\1/p' src/base/basics.h)
PACKAGES = gcc libc6-dev binutils libx11-dev libxext-dev

SYSTEM = PKG_CONFIG='$(PKG_CONFIG)' sh src/build/system.sh
SYSTEM_CFLAGS := $(shell $(SYSTEM) cflags $(CC) $(CPPFLAGS) $(CFLAGS))
SYSTEM_LIBS := $(shell $(SYSTEM) libs $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))

# What the code needs comes before the user's flags, which add to it and never replace it. The
# program exports the names of the public header, and no others, for dropped-in solvers to call.
LANGUAGE = -std=c11 -Iinclude $(SYSTEM_CFLAGS)
WARNINGS = -Wall -Wextra -Wno-missing-field-initializers
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread -fvisibility=hidden $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) -pthread -rdynamic $(CFLAGS) $(LDFLAGS)
LIBRARIES = $(SYSTEM_LIBS) -lm $(if $(findstring linux,$(TRIPLE)),-ldl) $(LDLIBS)
SOLVER_LIBRARIES = $$(cat $(BUILD)/solver_libraries)

# Installing goes by the commands of the last build, so that other flags rebuild nothing.
ifeq ($(filter-out install install-strip,$(or $(MAKECMDGOALS),all)),)
ifneq ($(wildcard $(BUILD)/flags),)
COMPILE := $(shell sed -n 1p $(BUILD)/flags)
LINK := $(shell sed -n 2p $(BUILD)/flags)
LIBRARIES := $(shell sed -n 3p $(BUILD)/flags)
endif
endif

SOURCES := $(sort $(wildcard src/*.c src/*/*.c src/*/*/*.c))
SOLVERS := $(patsubst %.c,$(BUILD)/%,$(filter solvers/solve_%.c,$(sort $(wildcard solvers/*.c))))
GENERATED := $(BUILD)/solver_list.o $(BUILD)/public_header.o
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(GENERATED) $(SOLVERS:=.o)

QUOTE = '$(subst ','\'',$(1))'

# Puts the output of a command in the target only if it differs, so that nothing is written or
# rebuilt for nothing. A second command, if given, must succeed first.
UPDATE = text=$$($(1)) && if [ ! -f $@ ] || [ "$$text" != "$$(cat $@)" ]; then \
	$(if $(2),$(2) &&) mkdir -p $(@D) && printf '%s\n' "$$text" >$@; fi
SAY = $(if $(V),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo '  $(1)' &&))

.PHONY: all run deps check install install-strip uninstall dist clean distclean always
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(PROGRAM) $(BUILD)/solve_mine.c

run: $(PROGRAM)
	./$(PROGRAM)

deps:
	@sh src/build/deps.sh $(PACKAGES)

# A linker that fails removes its output, which must not be the program that works.
$(PROGRAM): $(OBJECTS) | $(BUILD)/solver_libraries
	$(call SAY,LD $@) $(LINK) -o $@.new $(OBJECTS) $(SOLVER_LIBRARIES) $(LIBRARIES)
	@mv -f $@.new $@

# Everything depends on this, so it runs first: after any deps target, even under make -j.
$(BUILD)/flags: always | $(filter deps %-deps,$(MAKECMDGOALS))
	@$(call UPDATE,printf '%s\n' $(foreach part,COMPILE LINK LIBRARIES,$(call QUOTE,$($(part)))), \
		sh src/build/probe.sh $(CC) $(SYSTEM_CFLAGS) $(CPPFLAGS) $(CFLAGS))

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call SAY,CC $<) $(COMPILE) -Isrc $(if $(filter tests/%,$<),-Itests) -c -o $@ $<

$(BUILD)/solver_list.c: $(BUILD)/flags always
	@$(call UPDATE,sh src/build/list-solvers.sh solvers)

$(BUILD)/solver_libraries: always | $(BUILD)/solver_list.c
	@$(call UPDATE,sh src/build/solver-libraries.sh $(SOLVERS:$(BUILD)/%=%.c))

$(BUILD)/public_header.c: include/xlightoff.h src/build/embed.sh $(BUILD)/flags
	@sh src/build/embed.sh public_header $< >$@

$(GENERATED): %.o: %.c $(BUILD)/flags
	$(call SAY,CC $<) $(COMPILE) -Isrc -c -o $@ $<

# A file that is renamed over another keeps its old time, so its contents are watched too.
$(SOLVERS:=.sum): $(BUILD)/%.sum: %.c always | $(BUILD)/solver_libraries
	@$(call UPDATE,cksum <$<)

# A solver sees only include/. Its warnings stop nothing, and its names stay its own.
$(SOLVERS:=.o): $(BUILD)/solvers/solve_%.o: solvers/solve_%.c $(BUILD)/solvers/solve_%.sum \
		$(BUILD)/flags
	$(call SAY,CC $<) $(COMPILE) -Wno-error -fno-lto -fno-common -DXLO_SYMBOL=xlo_solver_$* -c -o $@ $<
	@NM=$(call QUOTE,$(NM)) OBJCOPY=$(call QUOTE,$(OBJCOPY)) \
		sh src/build/seal-solver.sh $@ xlo_solver_$* $<

# The guide holds the only copy of its example.
$(BUILD)/solve_mine.c: solvers/README | $(BUILD)/flags
	@sed -n -e 's/^    //' -e '/^#include <xlightoff.h>/,/^XLO_SOLVER/p' $< >$@

# Does $(1) for each document and $(2) for each other file but the program, with where it goes.
define FOR_DATA
$(call $(1),src/desktop/xlightoff.6,$(man6dir),xlightoff.6)
$(call $(1),README,$(docdir),README)
$(call $(1),solvers/README,$(docdir),README.solvers)
$(call $(2),$(BUILD)/solve_mine.c,$(docdir),solve_mine.c)
$(call $(2),solvers/solve_brute.c,$(docdir),solve_brute.c)
$(call $(2),solvers/solve_chase.c,$(docdir),solve_chase.c)
$(call $(2),solvers/solve_gauss.c,$(docdir),solve_gauss.c)
$(call $(2),solvers/examples/solve_states.c,$(docdir),solve_states.c)
$(call $(2),include/xlightoff.h,$(includedir),xlightoff.h)
$(call $(2),src/desktop/xlightoff.desktop,$(datadir)/applications,xlightoff.desktop)
$(call $(2),src/desktop/xlightoff.svg,$(datadir)/icons/hicolor/scalable/apps,xlightoff.svg)
$(call $(2),src/desktop/xlightoff.metainfo.xml,$(metainfodir),local.xlightoff.xlightoff.metainfo.xml)
$(call $(2),src/desktop/xlightoff.bash,$(completionsdir),xlightoff)
endef
STAGED = $(call QUOTE,$(DESTDIR)$(1))
MAKE_FOLDER = umask 022 && mkdir -p $(call STAGED,$(1))
PUT = $(call MAKE_FOLDER,$(2)) && $(INSTALL_DATA) $(1) $(call STAGED,$(2)/$(3))
REMOVE = rm -f $(call STAGED,$(2)/$(3))

# A document names the folders of this installation. It is made outside the tree, which root may
# be installing from.
PUT_DOCUMENT = made=$$(mktemp) && trap 'rm -f "$$made"' EXIT && \
	sh src/build/relocate.sh $(1) $(call QUOTE,$(docdir)) $(call QUOTE,$(includedir)) >"$$made" && \
	$(call PUT,"$$made",$(2),$(3))

install: all
	$(call MAKE_FOLDER,$(bindir))
	$(INSTALL_PROGRAM) $(PROGRAM) $(call STAGED,$(bindir)/xlightoff)
	$(call FOR_DATA,PUT_DOCUMENT,PUT)

# Without -x, Apple's strip also removes the names that dropped-in solvers call.
install-strip: install
	$(STRIP) $(if $(findstring apple,$(TRIPLE)),-x) $(call STAGED,$(bindir)/xlightoff)

uninstall:
	$(call REMOVE,,$(bindir),xlightoff)
	$(call FOR_DATA,REMOVE,REMOVE)
	rmdir $(call STAGED,$(docdir)) 2>/dev/null || true

check: test

# Nothing of the packer's goes in: no owner, umask, time or order of files.
DIST_DATE = $(if $(SOURCE_DATE_EPOCH),@$(SOURCE_DATE_EPOCH),$(MANUAL_DATE) UTC)
MANUAL_DATE = $(shell sed -n 's/^\.Dd //p' src/desktop/xlightoff.6)
dist:
	$(TAR) -cf xlightoff-$(VERSION).tar --format=ustar --sort=name --mtime='$(DIST_DATE)' \
		--owner=0 --group=0 --numeric-owner --mode=a-s,u=rwX,go=rX --hard-dereference \
		--transform='s|^|xlightoff-$(VERSION)/|' \
		Makefile README shot.png include solvers src tests .ci .clang-format .clang-tidy
	gzip -nf xlightoff-$(VERSION).tar

clean distclean:
	rm -rf build xlightoff xlightoff-*.tar.gz

-include tests/tests.mk
-include $(OBJECTS:.o=.d)
