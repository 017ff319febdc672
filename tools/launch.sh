# Finds a Python that is new enough, for the launchers of macOS and Linux.
fail() {
    if [ -t 0 ]; then
        printf 'Press Enter to close this window. '
        read -r _
    fi
    exit 1
}

for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    [ "$(command -v "$python")" = "$TIPOFF_NOT_PYTHON" ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" "${0%/*}/launch.py" "$@" || fail
        exit
    fi
done
echo "Tipoff needs Python 3.11 or later, and this computer does not have it."
echo "It is free. Install it from https://www.python.org/downloads/ and then start Tipoff again."
fail
