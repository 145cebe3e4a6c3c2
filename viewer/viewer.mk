# Builds mazeview. The root Makefile includes this file; it also works alone, from the root:
#     make -f viewer/viewer.mk viewer
# judge/watching/viewer.py builds the same sources without make.

PYTHON ?= python3
VIEWER_BUILD = build
VIEWER_SOURCES = $(sort $(wildcard viewer/*.c viewer/posix/*.c))
VIEWER_ASSETS = $(wildcard viewer/page/* viewer/messages/*/*.txt) VERSION
VIEWER_CPPFLAGS = -std=c99 -D_POSIX_C_SOURCE=200809L -D_DARWIN_C_SOURCE -Iviewer -I$(VIEWER_BUILD)/viewer

.PHONY: viewer demo

viewer: $(VIEWER_BUILD)/mazeview ## Build build/mazeview, the maze generator and search viewer

demo: $(VIEWER_BUILD)/mazeview ## Watch a maze being carved and searched (q quits)
	@$(VIEWER_BUILD)/mazeview

# Each file is written under a private name and then renamed, so two makes can run at once.
$(VIEWER_BUILD)/mazeview: $(VIEWER_SOURCES) $(wildcard viewer/*.h) $(VIEWER_BUILD)/viewer/assets.inc
	@echo "Building $@"
	@$(CC) $(VIEWER_CPPFLAGS) $(CPPFLAGS) -O2 -Wall -Wextra -pedantic $(CFLAGS) $(LDFLAGS) \
		-o $@.$$$$ $(VIEWER_SOURCES) && mv -f $@.$$$$ $@

$(VIEWER_BUILD)/viewer/assets.inc: $(VIEWER_ASSETS) judge/watching/viewer.py viewer/viewer.mk
	@mkdir -p $(@D)
	@"$(PYTHON)" -E -c 'from judge.watching.viewer import assets_as_c; print(assets_as_c())' \
		>$@.$$$$ && mv -f $@.$$$$ $@
