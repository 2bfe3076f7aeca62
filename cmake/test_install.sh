#!/usr/bin/env bash
# test_install.sh BUILD LIBDIR: installs a build, moves the prefix, and uses all that is in it.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/first" >/dev/null
prefix="$scratch/moved prefix"
mv "$scratch/first" "$prefix"
cd "$scratch"

libdir=$prefix/$2
samples=$prefix/share/enfilade/sample-maps
export PATH=$prefix/bin:$PATH LC_ALL=C.UTF-8 HOME=$scratch XDG_DATA_HOME=$scratch
unset LANGUAGE

# expect WHAT FOUND WANTED
expect() {
    if [[ $2 != "$3" ]]; then
        printf '%s: found\n%s\nand not\n%s\n' "$1" "$2" "$3" >&2
        exit 1
    fi
}

test_programs_and_samples() {
    expect programs "$(ls "$prefix/bin")" $'enfilade\nenfilade-editor\nenfilade-engine'
    expect "search paths" "$(readelf -d "$prefix"/bin/* "$libdir"/*.so | grep PATH)" ''
    expect "links out of the prefix" "$(find "$prefix" -lname '*/*')" ''
    expect samples "$(ls "$samples")" "$(cd "$root/sample-maps" && ls -- *.3dm *.png)"
    enfilade-engine "$samples/tour.3dm" --size 64x36 --screenshot view.png
    PATH=$prefix/bin enfilade export "$samples/tour.3dm" -o tour.html
    expect "the page's title" "$(grep -o '<title>[^<]*' tour.html)" '<title>Tour'
}

test_library() {
    local flags
    # shellcheck disable=SC2162 # pkg-config puts a backslash before each space in a path
    read -a flags < <(PKG_CONFIG_LIBDIR=$libdir/pkgconfig pkg-config --cflags --libs enfilade)
    cc -o walk "$prefix/share/doc/enfilade/examples/walk.c" "${flags[@]}"
    LD_LIBRARY_PATH=$libdir ./walk "$samples/tour.3dm" view.ppm
    expect picture "$(head -n 1 view.ppm)" 'P6 320 180 255'
    expect exports "$(nm -D --defined-only --just-symbols "$libdir/libenfilade.so")" \
        "$(grep -oP 'enfilade_\w+(?=\()' "$prefix/include/enfilade.h" | sort -u)"
}

long_options() {
    grep -oE -- '--[a-z][a-z-]*' | sort -u
}

# What Tab offers for the last of these words.
completions() (
    set +eu
    # shellcheck source=/dev/null
    source /usr/share/bash-completion/bash_completion
    # shellcheck source=/dev/null
    source "$prefix/share/bash-completion/completions/$1"
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
    COMP_POINT=${#COMP_LINE}
    _enfilade "$1" 2>/dev/null
    printf '%s\n' "${COMPREPLY[@]}" | sort
)

# check_options PROGRAM [COMMAND]. A command's options must be in its own section of the page.
check_options() {
    local options page=$prefix/share/man/man1/$1.1
    options=$("$@" --help | long_options)
    expect "completion of $*" "$(completions "$@" --)" "$options"
    expect "options of $* that its man page lacks" "$(
        awk -v command="${2-}" '/^\.S[HS]/ { on = !command || /SYNOPSIS/ || $2 == "\"" command } on' \
            "$page" | sed 's/\\-/-/g' | long_options | comm -13 - <(echo "$options")
    )" ''
}

test_help() {
    local program command commands
    for program in enfilade enfilade-engine enfilade-editor; do
        check_options "$program"
    done
    commands=$(sed -n 's/^\.SS "\([a-z]*\).*/\1/p' "$prefix/share/man/man1/enfilade.1" | sort)
    expect commands "$(completions enfilade '')" "$commands"
    for command in $commands; do
        check_options enfilade "$command"
    done
    touch map.3dm plan.pdf
    expect maps "$(completions enfilade-engine --fly ma)" map.3dm
    expect plans "$(completions enfilade export map.3dm -o pl)" plan.pdf
    expect numbers "$(completions enfilade-engine --fov '')" ''
}

media_type() {
    XDG_DATA_DIRS=$prefix/share:/usr/share gio info -a standard::content-type "$1" |
        awk '/content-type/ { print $2 }'
}

test_desktop() {
    desktop-file-validate "$prefix"/share/applications/*.desktop
    appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml
    test -s "$prefix/share/icons/hicolor/scalable/apps/org.enfilade.Editor.svg"
    XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
    printf '\xef\xbb\xbf{\r\n  "version": 1,\r\n  "format": "enfilade-3dm"\r\n}' >script.3dm
    printf '3D Geometry File Format       70\1\0\0\0' >rhino.3dm
    expect "a saved map" "$(media_type "$samples/tour.3dm")" application/x-enfilade-map
    expect "a script's map" "$(media_type script.3dm)" application/x-enfilade-map
    expect "a Rhino model" "$(media_type rhino.3dm | grep enfilade)" ''
}

# The language is English in brackets, and its locale is C.UTF-8 by another name.
test_translation() {
    local catalogue=$prefix/share/locale/xx/LC_MESSAGES/enfilade.mo
    "$root/cmake/extract_strings.sh" enfilade.pot
    grep -q '^#:.*/menu\.ui:' enfilade.pot
    mkdir -p "${catalogue%/*}"
    msggrep --location=editor/ui/main.c enfilade.pot | msgen - |
        sed -E 's/^msgstr "(.+)"/msgstr "[\1]"/' | msgfmt -o "$catalogue" -
    ln -s /usr/lib/locale/C.utf8 xx
    expect "translated error" "$(LOCPATH=$scratch LC_ALL=xx enfilade-editor a b 2>&1)" \
        'enfilade-editor: [give one map at most]'
}

test_programs_and_samples
test_library
test_help
test_desktop
test_translation
