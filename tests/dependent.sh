#!/usr/bin/env bash
# Builds another crate against this one, and installs the command: from `cargo package`, and from a git URL.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
export CARGO_TARGET_DIR=$root/target/dependent CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo package --quiet --locked --allow-dirty --no-verify 2>/dev/null
mkdir -p "$scratch"/{packaged,user/src}
tar -xzf "$CARGO_TARGET_DIR"/package/torch-and-arrow-*.crate -C "$scratch/packaged" --strip-components 1
cp examples/read.rs "$scratch/user/src/main.rs"
printf 'Buzz 2.5\nlimit 9\n' >"$scratch/toys.txt"

for source in "path = \"$scratch/packaged\"" "git = \"file://$root\""; do
  [[ $source == git* && ! -e .git ]] && continue
  printf '[package]\nname = "user"\nedition = "2024"\n[dependencies]\ntorch-and-arrow = { %s }\n' "$source" >"$scratch/user/Cargo.toml"
  cp Cargo.lock "$scratch/user"
  printed=$(cargo run --quiet --manifest-path "$scratch/user/Cargo.toml" -- bridge "$scratch/toys.txt" 2>&1) || true
  if [[ $printed != *'"time": 2.5'* ]] || grep -q '"yew"' "$scratch/user/Cargo.lock"; then
    printf 'The library does not work alone with %s\n%s\n' "$source" "$printed" >&2
    exit 1
  fi

  [[ $source == git* ]] && from=(--git "file://$root") || from=(--path "$scratch/packaged")
  cargo install --quiet --locked --debug --force --features cli --root "$scratch/installed" "${from[@]}"
  for program in grammar.pl dijkstra.py; do
    (cd "$scratch" && installed/bin/torch-and-arrow test toys.txt "$root/tests/programs/$program" --count 5)
  done
done
