#!/usr/bin/env bash
# Builds, serves and tests Three Roads, installing whatever is missing.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=web/tools/setup.sh
source web/tools/setup.sh
# shellcheck source=web/tools/soak.sh
source web/tools/soak.sh
export CARGO_TARGET_DIR=target

usage() {
  cat <<'USAGE'
Usage: ./build.sh COMMAND
  serve [--host HOST] [--port PORT]  build the game and serve it, with a relay, on 127.0.0.1:8080
  relay [--host HOST] [--port PORT]  run a relay for online play alone, on 127.0.0.1:8081
  test                               formats, lints, type checks, Rust tests, browser tests
  golden                             record tests/golden/ again, after raising the rules' version
  web [--quick] [--relay URL]        dist/web/ and its archives; --quick skips the slow optimisations
  desktop                            target/release/three-roads, and an archive in dist/
  windows                            an archive of the game for Windows in dist/, cross-compiled
  shots [--quick] [NAME [SIZE...]]   dist/shots/: the scenes matching NAME, at sizes such as 390x844
  pictures                           the README's picture and animation, in docs/
  bench [PART...]                    the figures of docs/contributors/performance.md
  soak [PART...]                     the long runs: balance fuzz games taps hashes kills browsers
                                     platforms windows release
USAGE
}

bad_arguments() {
  echo "build.sh: $*" >&2
  usage >&2
  exit 2
}

build_web() {
  local quick='' relay=''
  while [[ $# -gt 0 ]]; do
    case $1 in
      --quick) quick=yes ;;
      --relay=*) set -- --relay "${1#*=}" "${@:2}" && continue ;;
      --relay)
        relay=${2:-}
        [[ $relay =~ ^((ws|http)s?://[^/?#]|/)[^?#]*$ ]] ||
          bad_arguments "--relay must be an address such as wss://example.org/relay, not '$relay'"
        shift
        ;;
      *) bad_arguments "unknown option: $1" ;;
    esac
    shift
  done
  need_rust
  need_node
  local report=target/web-build.json parts=target/web-parts build
  mkdir -p target
  if [[ -n $quick ]]; then
    build=debug
    cargo build --locked --target $WASM_TARGET --message-format json-render-diagnostics >$report
  else
    build=web
    # The linker otherwise pads every index and address to five bytes.
    cargo rustc --locked --target $WASM_TARGET --profile web --bin three-roads --message-format json-render-diagnostics \
      -- -C link-arg=--compress-relocations >$report
  fi
  node web/tools/gather.js $report target/$WASM_TARGET/$build/three-roads.wasm $parts
  if [[ -z $quick ]]; then
    need xz xz-utils xz
    # Nothing in them is aligned (pb=0), and the page's unpacker checks CRC32.
    xz --check=crc32 --lzma2=preset=9e,dict=4MiB,pb=0,lc=4 $parts/game.wasm $parts/*.pack
  fi
  node web/tools/bundle.js $parts dist/web "$relay"
  [[ -n $quick ]] || archive_web
}

# itch.io takes a zip with index.html at its top.
archive_web() {
  need zip zip zip
  tar -czf dist/three-roads-web.tar.gz LICENSE -C dist/web .
  rm -f dist/three-roads-itch.zip
  zip --quiet --junk-paths dist/three-roads-itch.zip LICENSE dist/web/*
}

# Sets the caller's host and port.
read_address() {
  while [[ $# -gt 0 ]]; do
    case $1 in
      --host=* | --port=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
      --host) host=${2:-} ;;
      --port) port=${2:-} ;;
      *) bad_arguments "unknown option: $1" ;;
    esac
    shift 2 || bad_arguments "$1 needs a value"
  done
  if [[ ! $port =~ ^[0-9]{1,5}$ ]] || ((10#$port > 65535)); then
    bad_arguments "--port must be a number up to 65535, not '$port'"
  fi
}

serve() {
  local host=127.0.0.1 port=8080
  read_address "$@"
  build_web
  exec node web/tools/server.js dist/web "$host" "$port"
}

run_relay() {
  local host=127.0.0.1 port=8081
  read_address "$@"
  need_node
  exec node web/relay/main.js "$host" "$port"
}

build_desktop() {
  has_new_rust || need_rust
  cargo build --locked --release
  local archive
  archive=dist/three-roads-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m).tar.gz
  mkdir -p dist
  tar -czf "$archive" LICENSE CREDITS.md -C target/release three-roads
  echo "$archive"
}

build_for_windows() {
  need_windows_compiler
  need zip zip zip
  cargo build --locked --release --target $CROSS_TARGET
  mkdir -p dist
  rm -f dist/three-roads-windows-x86_64.zip
  zip --quiet --junk-paths dist/three-roads-windows-x86_64.zip LICENSE CREDITS.md target/$CROSS_TARGET/release/three-roads.exe
}

take_shots() {
  if [[ ${1:-} == --quick ]]; then
    build_web --quick
    shift
  else
    build_web
  fi
  need_browser
  cargo build --locked
  [[ $# -gt 0 ]] || rm -rf dist/shots
  node web/tools/shots.js dist/shots "$@"
}

make_pictures() {
  has_new_rust || need_rust
  need img2webp webp webp
  rm -rf dist/readme
  cargo test --locked --bin three-roads -- --ignored print_the_readmes_pictures
  cwebp -quiet -q 90 -sharp_yuv dist/readme/screens.png -o docs/screens.webp
  img2webp -lossy -q 55 -d 80 dist/readme/frame-*.png -o docs/play.webp
}

run_benchmarks() {
  build_web
  need_browser
  cargo rustc --locked --target $WASM_TARGET --profile web --example empty-page -- -C link-arg=--compress-relocations
  cargo build --locked --release
  node web/tools/bench/index.js "$@"
}

record_golden() {
  has_new_rust || need_rust
  cargo build --locked
  RECORD=1 cargo test --locked --test golden
}

# Runs steps at once, since none keeps every core busy alone. The output of the others follows that of the first.
side_by_side() {
  local logs step job jobs=() failed=0
  logs=$(mktemp -d)
  "$1" &
  jobs+=($!)
  for step in "${@:2}"; do
    "$step" >"$logs/$step" 2>&1 &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do
    wait "$job" || failed=1
  done
  cat "$logs"/*
  rm -r "$logs"
  return $failed
}

need_screens() {
  need_browser
  need_virtual_display
}

lint_and_build_tests() {
  (cd web && npx eslint --max-warnings 0 . && npx tsc)
  cargo clippy --locked --all-targets -- --deny warnings
  cargo clippy --locked --target $WASM_TARGET -- --deny warnings
  cargo test --locked --no-run
}

test_in_browser() { node --test --test-concurrency="$(node -p 'os.availableParallelism()')" web/tests/*.test.js; }

test_in_rust() { cargo test --locked --no-fail-fast; }

run_tests() {
  need_rust
  need_linters
  need_node
  need xz xz-utils xz
  need zip zip zip
  need unzip unzip unzip
  cargo fmt --check
  shellcheck --external-sources build.sh .ci/run web/tools/*.sh
  cargo fetch --locked
  side_by_side lint_and_build_tests build_web need_screens
  # On macOS this names the browser, which the step in the background could not do for this shell.
  need_browser
  node web/tools/size.js dist/web
  side_by_side test_in_browser test_in_rust
}

command=${1:-}
shift || true
case $command in
  serve) serve "$@" ;;
  relay) run_relay "$@" ;;
  test) run_tests ;;
  golden) record_golden ;;
  web) build_web "$@" ;;
  desktop) build_desktop ;;
  windows) build_for_windows ;;
  shots) take_shots "$@" ;;
  pictures) make_pictures ;;
  bench) run_benchmarks "$@" ;;
  soak) soak "$@" ;;
  help | --help | -h) usage ;;
  *) bad_arguments "unknown command: '$command'" ;;
esac
