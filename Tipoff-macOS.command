#!/bin/sh
# Double-click this to open Tipoff in your browser.
# Apple's own Python is too old, and merely to try it opens an offer to install the tools for programmers.
export TIPOFF_NOT_PYTHON=/usr/bin/python3
PATH="/usr/local/bin:/opt/homebrew/bin:$PATH" exec /bin/sh "$(dirname "$0")/tools/launch.sh" "$@"
