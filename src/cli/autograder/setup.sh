#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"
export DEBIAN_FRONTEND=noninteractive

install() {
  apt-get update --quiet
  apt-get install --yes --quiet --no-install-recommends "$@"
}

has_prolog() { swipl -g 'current_prolog_flag(version, V), V >= 90000' -t halt 2>/dev/null; }

command -v python3 >/dev/null || install python3

if grep --quiet prolog languages.txt && ! has_prolog; then
  install swi-prolog-nox
  # Ubuntu 22.04's own is too old.
  if ! has_prolog; then
    install software-properties-common gpg-agent
    add-apt-repository --yes ppa:swi-prolog/stable
    install swi-prolog-nox
  fi
fi

# The zip may have been made on another kind of machine.
if ! { chmod +x torch-and-arrow && ./torch-and-arrow --version; } 2>/dev/null; then
  if ! command -v cargo >/dev/null; then
    install build-essential ca-certificates curl
    curl --proto =https --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal
    PATH=$HOME/.cargo/bin:$PATH
  fi
  cargo install --locked --features cli --path crate --root built
  mv built/bin/torch-and-arrow .
fi
