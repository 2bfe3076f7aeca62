#!/usr/bin/env bash
# extract_strings.sh OUT.pot: lists every string that the editor translates.
set -euo pipefail

template=$(realpath "$1")
cd "$(dirname "$0")/.."
find editor formats -name tests -prune -o \( -name '*.[ch]' -o -name '*.ui' \) -print |
    LC_ALL=C sort |
    xgettext --files-from=- --output="$template" --package-name=Enfilade --from-code=UTF-8 \
        --add-comments=Translators: --keyword=_ --keyword=N_ --keyword=C_:1c,2 \
        --keyword=NC_:1c,2 --keyword=g_dngettext:2,3
