#!/bin/sh
# Older systems have no realpath, so links are followed one by one.
self=$0
case $self in
*/*) ;;
*) self=./$self ;;
esac
while [ -L "$self" ]; do
    target=$(readlink "$self")
    case $target in
    /*) self=$target ;;
    *) self=${self%/*}/$target ;;
    esac
done
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
    echo "This game needs Java 17 or newer, on the PATH or in JAVA_HOME." >&2
    exit 1
fi
# shellcheck disable=SC2086 # JAVA_OPTS is a list of words
exec "$java" ${JAVA_OPTS:-} -cp "${self%/*}/app/lib/wayfare.jar" dev.wayfare.cli.DesktopMain "$@"
