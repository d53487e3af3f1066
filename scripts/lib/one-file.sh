#!/usr/bin/env bash
# Trunk's last step: writes the page again with its styles, art, scripts, wasm and licences inline.
set -euo pipefail
built=$TRUNK_STAGING_DIR

while IFS= read -r line; do
  case $line in
    *'data-trunk rel="css"'*) printf '<style>\n%s\n</style>\n' "$(cat "$built"/*.css)" ;;
    *'data-trunk rel="inline"'*) cat static/art.svg ;;
    *'data-trunk rel="rust"'*)
      printf '<script id="wasm" type="application/gzip">%s</script>\n' "$(gzip -9nc "$built"/*.wasm | base64 | tr -d '\n')"
      printf '<script>\n%s\n</script>\n' "$(cat "$built"/page-*.js)" "$(cat static/boot.js)"
      printf '<script id="licences" type="text/plain">\n%s\n</script>\n' "$(cat "$built"/code/NOTICES.txt)"
      ;;
    *data-trunk*) ;;
    *) printf '%s\n' "$line" ;;
  esac
done <index.html >"$built/torch-and-arrow.html"
