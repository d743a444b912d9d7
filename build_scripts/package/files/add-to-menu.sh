#!/bin/sh
# Puts this copy of Munera in the applications menu. Run it again after moving the folder.
set -eu

folder=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$folder/munera.desktop"
    # The folder goes in Path, where, unlike in Exec, no name needs quoting.
    printf 'Path=%s\nExec=env ./munera\nIcon=%s/munera.png\n' "$folder" "$folder"
} >"$menu/munera.desktop"
echo "Munera is in the menu. To take it out, delete $menu/munera.desktop"
