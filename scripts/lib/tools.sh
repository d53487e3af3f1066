# shellcheck shell=bash
# Finds or installs what the scripts need: what is installed, then the ordinary route, then conda-forge.
# Whatever is installed goes in one cache folder, which is how the result is remembered.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
tools=${TORCH_AND_ARROW_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/torch-and-arrow}
export PATH="$tools/conda/bin:$tools/cargo/bin:$PATH:$tools/extra/bin:$HOME/.cargo/bin"

have() { command -v "$1" >/dev/null; }
say() { printf '==> %s\n' "$*" >&2; }
give_up() {
  printf 'Cannot go on: %s\n' "$*" >&2
  exit 1
}

conda_command() { type -P micromamba || type -P mamba || type -P conda; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local conda prefix=$tools/$1 verb=create
  shift
  conda=$(conda_command) || return 1
  [[ -d $prefix/conda-meta ]] && verb=install
  say "Installing $* from conda-forge"
  "$conda" "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 && hash -r
}

# bounded SECONDS COMMAND... (macOS has no timeout command)
bounded() { perl -e 'alarm shift; exec @ARGV or exit 127' "$@"; }

has_rust() {
  local minor
  minor=$(rustc --version 2>/dev/null | cut -d. -f2) && ((minor >= 88)) &&
    [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] &&
    cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null
}

need_rust() {
  has_rust && return
  local patience=900
  # Where its server is out of reach rustup hangs, so it gets little time if there is another way.
  if conda_command >/dev/null; then patience=45; fi
  if have rustup; then
    say "Adding the wasm target with rustup"
    bounded "$patience" rustup target add wasm32-unknown-unknown && bounded "$patience" rustup component add clippy rustfmt && has_rust && return
  fi
  from_conda conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121 || true
  has_rust || give_up "install Rust 1.88 or later with the wasm32-unknown-unknown target, clippy and rustfmt (https://rustup.rs), or install micromamba."
}

# The editor and the engines of Code come from npm, as do the browser tests.
need_packages() {
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || ! have npm; then
    from_conda conda nodejs=22 || from_system npm npm node "" || give_up "install Node.js 20 or later, with npm."
  fi
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed
  fi
}

# What cuts the linked program into parts, binds it to JavaScript and shrinks it.
need_wasm_tools() {
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $wanted" ]]; then
    say "Building wasm-bindgen $wanted"
    # Not --locked, which fails on a registry mirror that lags.
    cargo install --root "$tools/cargo" --debug --force --bin wasm-bindgen wasm-bindgen-cli --version "$wanted" || give_up "install wasm-bindgen-cli $wanted."
    hash -r
  fi
  if ! have wasm-split-cli; then
    say "Building wasm-split-cli"
    cargo install --root "$tools/cargo" --debug --features build-binary wasm_split_cli_support --version 0.2.4 || give_up "install wasm_split_cli_support 0.2.4."
  fi
  have wasm-opt || from_conda extra binaryen=121 || npm install --global --prefix "$tools/extra" binaryen@121 || give_up "install Binaryen 121 or later."
}

need_build_tools() {
  need_rust
  need_packages
  have cc || from_system cc build-essential "" "" || give_up "install a C compiler, which Rust needs for linking."
  if ! have trunk; then
    # Here conda-forge goes first: its Trunk comes ready built, which saves many minutes.
    from_conda extra trunk=0.21.14 || cargo install --root "$tools/cargo" --locked trunk --version 0.21.14 || give_up "install Trunk 0.21."
  fi
  need_wasm_tools
  cargo fetch --locked --quiet
  export TRUNK_OFFLINE=true TRUNK_BUILD_OFFLINE=true
}

# from_system COMMAND APT-PACKAGE BREW-PACKAGE CONDA-PACKAGE. An empty name skips that route.
from_system() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  if [[ -n $2 ]] && have apt-get; then
    say "Installing $2"
    "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$2" >&2
  elif [[ -n $3 ]] && have brew; then
    brew install "$3"
  fi
  have "$1" || { [[ -n $4 ]] && from_conda extra "$4" && have "$1"; }
}

# need_browser VARIABLE APT-PACKAGE BREW-PACKAGE CONDA-PACKAGE COMMAND...
need_browser() {
  local variable=$1 found=${!1:-}
  [[ -n $found ]] || found=$(type -P "${@:5}" | head -n 1) || true
  [[ -n $found ]] || { from_system "$5" "$2" "$3" "$4" || true; found=$(type -P "${@:5}" | head -n 1) || true; }
  [[ -n $found ]] || give_up "install $5, or set $variable to its path."
  export "$variable=$found"
}

need_test_tools() {
  have swipl || from_system swipl swi-prolog-nox swi-prolog swi-prolog || give_up "install SWI-Prolog 9."
  have gprolog || from_system gprolog gprolog gnu-prolog "" || give_up "install GNU Prolog 1.4 or later."
  if [[ $OSTYPE == linux* ]]; then
    have bwrap || from_system bwrap bubblewrap "" bubblewrap || give_up "install bubblewrap."
    [[ -x /usr/bin/python3 ]] || from_system /usr/bin/python3 python3 "" "" || give_up "install Python 3.10 or later."
  fi
  have shellcheck || from_system shellcheck shellcheck shellcheck shellcheck || give_up "install ShellCheck."
  need_browser CHROMIUM chromium chromium "" chromium google-chrome chromium-browser "/Applications/Chromium.app/Contents/MacOS/Chromium" "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  need_browser FIREFOX firefox-esr firefox firefox firefox firefox-esr "/Applications/Firefox.app/Contents/MacOS/firefox"
}

# trunk_release COMMAND OPTION... A RUSTFLAGS would replace the flags in .cargo/config.toml.
trunk_release() {
  env -u RUSTFLAGS trunk "$1" --release "${@:2}"
}
