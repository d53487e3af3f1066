#!/usr/bin/env bash
# Trunk's last step: writes the page again with its styles, scripts and wasm inline.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

stylesheet='<link rel="stylesheet" href="([^"]+)"'
script='<script defer src="([^"]+)"'
while IFS= read -r line || [[ -n $line ]]; do
  if [[ $line =~ $stylesheet ]]; then
    printf '<style>\n%s\n</style>\n' "$(<"${BASH_REMATCH[1]}")"
  elif [[ $line =~ $script ]]; then
    source_file=${BASH_REMATCH[1]}
    if [[ $line == *data-wasm* ]]; then
      printf '<script id="wasm" type="application/gzip">%s</script>\n' "$(gzip -9nc ./*.wasm | base64 | tr -d '\n')"
    fi
    printf '<script>\n%s\n</script>\n' "$(<"$source_file")"
  elif [[ $line != *'rel="preload"'* && $line != *'rel="modulepreload"'* ]]; then
    printf '%s\n' "$line"
  fi
done <index.html >torch-and-arrow.html
