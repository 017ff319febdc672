#!/bin/sh
# Run this to open Tipoff in your browser. From a file manager, it opens a terminal in which to say how it is going.
launch="$(cd "$(dirname "$0")" && pwd)/tools/launch.sh"
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh "$launch" "$@"
    done
fi
exec /bin/sh "$launch" "$@"
