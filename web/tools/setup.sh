# shellcheck shell=bash
# Installs what build.sh needs and the machine lacks. Sourced from the project's root.
# It must run in macOS's bash 3.2, where `set -u` refuses an empty array.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/three-roads"
WASM_TARGET=wasm32-unknown-unknown
CROSS_TARGET=x86_64-pc-windows-gnu
RUST_VERSION=1.96.0
RUSTUP_INSTALLER=https://sh.rustup.rs
MAC_CHROME="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

die() {
  echo "build.sh: $*" >&2
  exit 1
}

# give_up WHAT COMMAND
give_up() { die "could not set up $1. Run this, and then build.sh again: $2"; }

has() { command -v "$1" >/dev/null; }

is_mac() { [[ $(uname -s) == Darwin ]]; }

# from_conda NAME PACKAGE...: puts an environment in the cache, and on the PATH. Fails if it cannot.
from_conda() {
  local prefix="$CACHE/$1" installer
  shift
  if [[ ! -f $prefix/.complete ]]; then
    installer=$(command -v micromamba || command -v mamba || command -v conda) || return
    echo "Installing $* into $prefix" >&2
    "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

as_root() { if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi; }

from_apt() {
  has apt-get || die "please install what Debian calls: $*"
  echo "Installing $*" >&2
  as_root apt-get update -qq >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2 ||
    give_up "$*" "sudo apt-get install $*"
}

from_brew() { { has brew && brew install "$@" >&2; } || give_up "$*" "brew install $*"; }

# need COMMAND APT_PACKAGE BREW_PACKAGE
need() {
  if has "$1"; then return; elif is_mac; then from_brew "$3"; else from_apt "$2"; fi
}

# At least the `rust-version` of Cargo.toml.
has_new_rust() {
  local wanted found
  wanted=$(sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' Cargo.toml)
  found=$(rustc --version 2>/dev/null | sed -n 's/^rustc 1\.\([0-9]*\).*/\1/p') || true
  has cargo && ((${found:-0} >= wanted))
}

has_wasm_target() { [[ -d $(rustc --print target-libdir --target $WASM_TARGET) ]]; }

# An old default toolchain stays the default: the new one is used only here.
from_rustup() {
  has rustup || return
  has_new_rust && rustup target add $WASM_TARGET 2>/dev/null && return
  rustup toolchain install $RUST_VERSION --profile minimal --target $WASM_TARGET --no-self-update >&2 || return
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
}

# A rustup of its own in the cache, which touches nothing else of the user's.
from_own_rustup() {
  export RUSTUP_HOME="$CACHE/rustup" CARGO_HOME="$CACHE/cargo"
  if [[ ! -x $CARGO_HOME/bin/rustup ]]; then
    has curl || return
    echo "Installing Rust into $CACHE" >&2
    curl --proto =https --silent --show-error --fail "$RUSTUP_INSTALLER" |
      RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path --default-toolchain none >&2 || return
  fi
  PATH="$CARGO_HOME/bin:$PATH"
  from_rustup
}

need_linker() {
  if has cc; then return; elif is_mac; then give_up "a linker" "xcode-select --install"; else from_apt gcc libc6-dev; fi
}

# The user's own Rust if it is new enough and has or can add the wasm target; otherwise one in the cache.
need_rust() {
  if { has_new_rust && has_wasm_target; } || { [[ ! -f $CACHE/toolchain/.complete ]] && from_rustup; }; then
    need_linker
  elif ! from_conda toolchain rust=$RUST_VERSION rust-std-$WASM_TARGET=$RUST_VERSION; then
    has rustup && give_up "Rust $RUST_VERSION" "rustup update stable && rustup +stable target add $WASM_TARGET"
    from_own_rustup || give_up "Rust $RUST_VERSION" "curl --proto =https -sSf $RUSTUP_INSTALLER | sh"
    need_linker
  fi
}

# conda-forge has no standard library for this target, only its source.
need_windows_compiler() {
  need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64 mingw-w64
  has_new_rust && has rustup && rustup target add $CROSS_TARGET 2>/dev/null && return
  from_conda windows-toolchain rust=$RUST_VERSION rust-src=$RUST_VERSION ||
    give_up "Rust for Windows" "rustup target add $CROSS_TARGET"
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
  # The linker also wants these two, which cargo does not build with the library.
  local libraries part
  libraries=$(rustc --print target-libdir --target $CROSS_TARGET)
  mkdir -p "$libraries"
  for part in rsbegin rsend; do
    rustc --target $CROSS_TARGET --emit obj -o "$libraries/$part.o" "$(rustc --print sysroot)/lib/rustlib/src/rust/library/rtstartup/$part.rs"
  done
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  need shellcheck shellcheck shellcheck
}

has_new_node() { has node && has npm && (($(node -p 'parseInt(process.versions.node)') >= 20)); }

need_node() {
  if ! has_new_node && ! from_conda node nodejs=22; then
    if is_mac; then from_brew node; else from_apt nodejs npm; fi
    has_new_node || give_up "Node 20 or later" "npm install --global n && n 22"
  fi
  if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    npm --prefix web ci --no-audit --no-fund --loglevel=error >&2
  fi
}

need_browser() {
  if [[ -n ${CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome; then return; fi
  if is_mac; then
    [[ -x $MAC_CHROME ]] || from_brew --cask google-chrome
    export CHROMIUM=$MAC_CHROME
  else
    from_apt chromium
  fi
}

# The desktop's window is tested only on Linux.
need_virtual_display() {
  is_mac || { has Xvfb && has xdotool && PATH="$PATH:/sbin" ldconfig -p | grep libGL.so.1 >/dev/null; } ||
    from_apt xvfb xdotool libgl1 libgl1-mesa-dri libxi6 libxkbcommon0
}
