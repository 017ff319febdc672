#!/bin/sh
# Double-click this to open Tipoff in your browser.
PATH="/usr/local/bin:/opt/homebrew/bin:$PATH" exec /bin/sh "$(dirname "$0")/tools/launch.sh" "$@"
