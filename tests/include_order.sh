#!/usr/bin/env bash
# Checks that each folder of wrapper/ includes only itself and those after it in the list.
#
# usage: include_order.sh wrapper/FILE...
order="cli faces run call observe apply shadow machine decide config command os base"

awk -v order="$order" '
  BEGIN { for (count = split(order, folders); count; count--) rank[folders[count]] = count }
  function complain(text) { printf "%s:%d: %s\n", FILENAME, FNR, text; failed = 1 }
  FNR == 1 {
    own = split(FILENAME, parts, "/") > 2 ? parts[2] : ""
    if (own && !(own in rank)) complain(own "/ has no place in the order of tests/include_order.sh")
  }
  own in rank && /^[ \t]*#[ \t]*include[ \t]*["<]/ {
    split($0, quoted, /["<>]/)
    sub(/^(\.\.\/)+(wrapper\/)?/, "", quoted[2])
    other = split(quoted[2], path, "/") > 1 ? path[1] : own
    if (other in rank && rank[other] < rank[own]) complain(own "/ must not include " quoted[2] "; the order is " order)
  }
  END { exit failed }' "$@"
