#!/usr/bin/env bash
# one-file.sh BUILD PROGRAM prints the page with its styles, art, scripts, wasm and licences inline.
set -euo pipefail
built=$1
program=$built/$2

inline_part() {
  printf '<script id="%s" type="application/gzip">%s</script>\n' "$2" "$(gzip -9nc "$1" | base64 | tr -d '\n')"
}

while IFS= read -r line; do
  case $line in
    *'data-trunk rel="css"'*) printf '<style>\n%s\n</style>\n' "$(cat "$built"/*.css)" ;;
    *'data-trunk rel="inline"'*) cat static/art.svg ;;
    *'data-trunk rel="rust"'*)
      for part in "$program"/*.wasm; do inline_part "$part" "${part##*/}"; done
      printf '<script id="boot">\n%s\n</script>\n' "$(cat "$program/boot.js")"
      printf '<script id="licences" type="text/plain">\n%s\n</script>\n' "$(cat "$built"/code/NOTICES.txt)"
      ;;
    *data-trunk* | *'"program/'*) ;;
    *) printf '%s\n' "$line" ;;
  esac
done <index.html
