# shellcheck shell=bash
# Installs what build.sh needs and the machine lacks. Sourced from the project's root.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/three-roads"
WASM_TARGET=wasm32-unknown-unknown
RUST_VERSION=1.96.0

die() {
  echo "build.sh: $*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# from_conda NAME PACKAGE...: puts an environment in the cache, and on the PATH.
from_conda() {
  local prefix="$CACHE/$1"
  shift
  if [[ ! -f $prefix/.complete ]]; then
    local installer
    installer=$(command -v micromamba || command -v mamba || command -v conda) ||
      die "this needs $*. Install that, or micromamba, which then fetches it."
    echo "Installing $* into $prefix" >&2
    "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

from_apt() {
  has apt-get || die "please install: $*"
  local as_root=()
  [[ $EUID -eq 0 ]] || as_root=(sudo)
  echo "Installing $*" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

has_wasm_target() { has rustc && [[ -d $(rustc --print target-libdir --target $WASM_TARGET) ]]; }

# The user's own Rust if it has or can add the wasm target; otherwise conda-forge's.
need_rust() {
  has_wasm_target && return
  if [[ ! -f $CACHE/toolchain/.complete ]] && has rustup; then
    rustup target add $WASM_TARGET 2>/dev/null && return
  fi
  from_conda toolchain rust=$RUST_VERSION rust-std-$WASM_TARGET=$RUST_VERSION
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  has shellcheck || from_apt shellcheck
}

need_node() {
  if ! has node || ! has npm || (($(node -p 'parseInt(process.versions.node)') < 20)); then
    from_conda node nodejs=22
  fi
  if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    npm --prefix web ci --no-audit --no-fund --loglevel=error >&2
  fi
}

need_browser() {
  [[ -n ${CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome || from_apt chromium
}

need_virtual_display() {
  { has Xvfb && has xdotool && ldconfig -p | grep libGL.so.1 >/dev/null; } ||
    from_apt xvfb xdotool libgl1 libgl1-mesa-dri libxi6 libxkbcommon0
}
