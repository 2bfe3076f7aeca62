#!/usr/bin/env bash
# remake.sh BIN [PART...]: remakes the manual's pictures with the programs in BIN. It needs a display
# of 1366x768 with no window manager, and follows docs/tutorial.md click by click. The parts are the
# functions that the last lines name.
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
    rm -rf "$scratch/enfilade" # so that each part starts with the first layout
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

# on_plan click|drag X Y [X Y], for a new map, where a pixel is a unit. $origin is the
# column of the screen where X is 0.
on_plan() { "$1" $((origin + $2)) $((403 - $3)) ${4+$((origin + $4)) $((403 - $5))}; }

# outline "X Y"...
outline() {
    local corner
    for corner in "$@" "$1"; do
        on_plan click "${corner% *}" "${corner#* }"
    done
}

# place WORDS X Y: a piece from the library.
place() {
    keys ctrl+b ctrl+a && xdotool type "$1" && sleep 1 && keys Return && on_plan click "$2" "$3"
}

# shoot NAME AREA [SECONDS], once the shadows and the thumbnails have been drawn.
shoot() {
    xdotool mousemove 1360 760 sleep "${3-3}"
    import -window root -crop "$2" +repage -strip "$pictures/$1.png"
}

# view NAME MAP [OPTION...]
view() {
    "$bin/enfilade-engine" "$2" --size 640x360 --screenshot view.png "${@:3}"
    convert view.png -strip -quality 88 "$pictures/$1.jpg"
}

draw_rooms() {
    keys b && on_plan drag -160 -32 160 -256
    keys w && on_plan drag -96 -32 -96 64
    keys d && outline "-192 64" "0 64" "0 128" "128 128" "128 256" "-192 256"
    keys s Escape
    shoot tutorial-rooms "$window"
}

choose_styles() {
    on_plan click -96 192 && keys shift+F8 && sleep 1 && click 1270 380
    keys F2 && sleep 2 && xdotool type Study && keys Return && sleep 1
    on_plan click 96 -96 && click 1270 140 && keys Escape
    shoot tutorial-style "$window" 8
}

furnish() {
    place sofa 32 -244
    place fireplace 112 -244
    place "coffee table" 32 -200
    place armchair -32 -244
    keys m && on_plan click -96 64
    keys s Escape && on_plan drag -136 -56 -48 -136
    keys ctrl+b ctrl+a BackSpace
    shoot tutorial-library "$window" 8
    keys Escape Escape
}

add_portals() {
    keys p 2 && on_plan click 156 -144 && on_plan click -156 -144
    keys 3 && on_plan click -32 252
    keys s Escape
    shoot tutorial-portals "$window"
}

mend_a_problem() {
    keys b && on_plan drag 64 64 192 0
    sleep 3 && click 1112 640
}

follow_tutorial() {
    local origin=348
    open_editor first.3dm
    draw_rooms
    choose_styles
    furnish
    add_portals
    mend_a_problem
    close_editor
    "$bin/enfilade" validate --strict first.3dm
    "$bin/enfilade" export first.3dm -o first.html
    view tutorial-view first.3dm
}

# For docs/portals.md, with the plan alone.
show_portals() {
    local origin=577
    open_editor portals.3dm
    keys alt+1 Home
    outline "-384 192" "-128 192" "-128 64" "-256 64" "-256 -64" "-384 -64"
    keys w && on_plan drag -128 128 0 128
    keys b && on_plan drag 0 224 256 -32
    keys c 4 && on_plan drag 128 96 160 96
    keys s && on_plan click 0 128
    keys f && click 395 479 && click 577 640
    shoot face-view "$face" 1
    keys f
    keys p 3 && on_plan click 252 96
    keys 2 && on_plan click -320 -60 && on_plan click 128 220
    shoot unfold "$plan" 1
    keys s Escape
    keys i && on_plan click -320 32 && on_plan click -384 -32 && on_plan click -256 -32
    shoot sight "$plan" 1
    close_editor
}

show_editor() {
    cp "$samples/tour.3dm" .
    open_editor tour.3dm
    keys shift+f ctrl+b Escape
    xdotool mousemove 150 403 click --repeat 8 4
    shoot editor "$window" 10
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

show_samples() {
    film_walk
    view engine "$samples/tour.3dm"
    view mirrors "$samples/hall-of-mirrors.3dm"
    view bigger-inside "$samples/impossible-house.3dm"
}

shift
(($#)) || set -- follow_tutorial show_portals show_editor show_samples show_page
for part; do
    "$part"
done
