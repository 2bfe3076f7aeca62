#!/usr/bin/env bash
# remake.sh BIN: remakes the manual's pictures with the programs in BIN. It needs a display of
# 1366x768 with no window manager, and follows docs/tutorial.md click by click.
set -euo pipefail

bin=$(realpath "$1")
pictures=$(cd "$(dirname "$0")" && pwd)
samples=$pictures/../../sample-maps
scratch=$(mktemp -d)
editor=
trap '[[ -z $editor ]] || kill "$editor"; rm -rf "$scratch"' EXIT
export HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_STATE_HOME=$scratch XDG_DATA_HOME=$scratch
export NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory G_DEBUG=fatal-warnings LC_ALL=C.UTF-8
mkdir "$scratch/maps"
cd "$scratch/maps"

window=1342x742+5+5 plan=918x630+118+88 face=918x258+118+460

open_editor() {
    "$bin/enfilade-editor" "$1" &
    editor=$!
    xdotool search --sync --onlyvisible --name "$1" windowfocus --sync sleep 1
}

close_editor() {
    keys ctrl+s ctrl+q
    wait "$editor"
    editor=
}

keys() { xdotool key --delay 100 "$@" sleep 0.3; }
click() { xdotool mousemove "$1" "$2" sleep 0.1 click "${3-1}" sleep 0.3; }
drag() { xdotool mousemove "$1" "$2" mousedown 1 sleep 0.1 mousemove "$3" "$4" sleep 0.1 mouseup 1 sleep 0.3; }

# on_plan click|drag X Y [X Y], for a new map, where a pixel is a unit.
on_plan() { "$1" $((577 + $2)) $((403 - $3)) ${4+$((577 + $4)) $((403 - $5))}; }

# shoot NAME AREA
shoot() {
    xdotool mousemove 1360 760 sleep 1
    import -window root -crop "$2" +repage -strip "$pictures/$1.png"
}

# view NAME MAP [OPTION...]
view() {
    "$bin/enfilade-engine" "$2" --size 640x360 --screenshot view.png "${@:3}"
    convert view.png -strip -quality 88 "$pictures/$1.jpg"
}

draw_rooms() {
    local corner
    for corner in "-384 192" "-128 192" "-128 64" "-256 64" "-256 -64" "-384 -64" "-384 192"; do
        on_plan click "${corner% *}" "${corner#* }"
    done
    keys w && on_plan drag -128 128 0 128
    keys b && on_plan drag 0 224 256 -32
    keys c 4 && on_plan drag 128 96 160 96
    keys a && on_plan drag 192 -32 192 -224
    shoot tutorial-rooms "$plan"
}

furnish() {
    keys s && on_plan click 64 160
    keys F8 && click 1079 167 && click 1117 484 && click 1304 167 && click 1185 484
    click 1088 68 && click 1200 236 && keys ctrl+a 1 1 0 Return
    keys l 2 && on_plan click 64 32 && on_plan click 192 160
    keys m && on_plan click -128 128
    keys s && on_plan click 0 128
    keys f && click 395 479 && click 577 640
    shoot tutorial-face "$face"
    keys f
}

add_portals() {
    keys p 3 && on_plan click 252 96
    keys 2 && on_plan click -320 -60 && on_plan click 128 220
    shoot unfold "$plan"
    keys 4 && on_plan click 192 -220 && on_plan click -320 128
    keys s Escape
    shoot tutorial-portals "$window"
    keys i && on_plan click -320 32 && on_plan click -384 -32 && on_plan click -256 -32
    shoot sight "$plan"
}

mend_a_problem() {
    keys b && on_plan drag -192 -128 -64 -224
    sleep 2 && click 1112 657
}

follow_tutorial() {
    open_editor first.3dm
    draw_rooms
    furnish
    add_portals
    mend_a_problem
    close_editor
    "$bin/enfilade" validate first.3dm | grep '0 errors, 0 warnings'
    printf '%s\n' '{"walk": {"forward": -1, "seconds": 0.1}}' '{"turn": [180, 0, 0]}' '{"screenshot": "view.png"}' |
        "$bin/enfilade-engine" first.3dm --link --headless --size 640x360 >/dev/null
    convert view.png -strip -quality 88 "$pictures/tutorial-view.jpg"
}

show_editor() {
    cp "$samples/tour.3dm" .
    open_editor tour.3dm
    keys f shift+f Home
    click 453 247
    click 330 274 4 && click 330 274 4 && click 330 274 4 && click 330 274 4
    shoot editor "$window"
    close_editor
}

# Into the hut that holds a great hall.
film_walk() {
    local frame
    for frame in $(seq -w 1 36); do
        printf '%s\n' "{\"screenshot\": \"walk-$frame.png\"}" '{"walk": {"forward": 1, "seconds": 0.08}}'
    done | "$bin/enfilade-engine" "$samples/impossible-house.3dm" --link --headless --size 400x225 >/dev/null
    convert -delay 100 walk-01.png -delay 9 walk-*.png -delay 100 walk-36.png +dither -colors 128 \
        -strip "$pictures/walk.gif"
}

show_page() {
    local as_root=()
    if ((EUID == 0)); then
        as_root=(--no-sandbox)
    fi
    "$bin/enfilade" export "$samples/tour.3dm" -o tour.html
    chromium --headless "${as_root[@]}" --user-data-dir=browser --disable-background-networking \
        --window-size=960,540 --virtual-time-budget=60000 --screenshot=view.png tour.html 2>/dev/null
    convert view.png -strip -quality 88 "$pictures/page.jpg"
}

show_page
follow_tutorial
show_editor
film_walk
view engine "$samples/tour.3dm"
view mirrors "$samples/hall-of-mirrors.3dm"
view bigger-inside "$samples/impossible-house.3dm"
