#!/usr/bin/env bash
# Trunk's last step. It cuts the program that Cargo has linked into parts, in place of Trunk's whole
# one, and then writes the first screen into the page, and the whole page as one file.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"
need_wasm_tools

built=$TRUNK_STAGING_DIR
target=${CARGO_TARGET_DIR:-target}
linked=$target/wasm32-unknown-unknown/${TRUNK_PROFILE/release/page}/page.wasm
# A part fits only the build that it came from, so their folder is named after it.
program=program-$(cat "$linked" static/{boot,fetch-part}.js "$0" | cksum | cut -d' ' -f1)
cut=$target/parts/$TRUNK_PROFILE

cut_into_parts() {
  local work=$cut/work
  rm -rf "$cut"
  wasm-split-cli "$linked" "$work" --out-name main
  wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle --out-dir "$work" "$work/main.wasm"
  rm "$work/main.wasm"
  if [[ $TRUNK_PROFILE == release ]]; then
    # Like functions side by side, and few of them inlined, compress a sixteenth better.
    for part in "$work"/*.wasm; do
      wasm-opt -Oz --reorder-functions-by-name --one-caller-inline-max-function-size=30 --quiet \
        --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,reference-types,multivalue,mutable-globals} "$part" -o "$part"
    done
  fi
  # The generated loaders ask for each part by its URL, and fetch-part.js answers in place of fetch.
  npx esbuild static/boot.js --bundle --minify --format=iife --log-level=error --outfile="$work/boot.js" \
    --alias:bindings="$(realpath "$work/main.js")" --inject:static/fetch-part.js \
    --define:import.meta.url='"file:///"' --define:FIRST_PART_BYTES="$(($(wc -c <"$work/main_bg.wasm")))"
  rm "$work"/{main,__wasm_split}.js
  mv "$work" "$cut/$program"
}

[[ -d $cut/$program ]] || cut_into_parts
rm "$built"/page-*
cp -R "$cut/$program" "$built"
perl -pi -e "s#=(\"?)program/#=\$1$program/#g" "$built/index.html"
scripts/lib/one-file.sh "$built" "$program" >"$built/torch-and-arrow.html"
node scripts/lib/first-screen.js "$built"
