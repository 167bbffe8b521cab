#!/bin/sh
# Takes the linker's place, and only writes its arguments to the file $ARGUMENTS, one on each line.
printf '%s\n' "$@" >"$ARGUMENTS"
