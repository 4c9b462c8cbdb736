# shellcheck shell=bash
# The long runs that CI has no time for. Sourced by build.sh.

SOAK_PARTS=(balance fuzz games taps hashes kills browsers platforms windows release)
WINDOWS_TARGET=x86_64-pc-windows-msvc
MACOS_TARGET=aarch64-apple-darwin

# The test profile, because a release build lets an overflow pass.
long_rust_tests() { SOAK=1 cargo test --locked --bin three-roads -- --nocapture "$@"; }

long_node_tests() {
  cargo build --locked
  SOAK=1 node --test "$@"
}

# A siege's missed target must not hide the other figures.
soak_balance() {
  local missed=0
  long_rust_tests --ignored siege_balance || missed=1
  cargo build --locked --release
  node web/tools/balance.js
  return $missed
}

soak_fuzz() { long_rust_tests app::tests::fuzzing stranger::no_spoilt_message cli::tests; }

soak_games() { long_rust_tests endurance::bot_games endurance::saving_and_loading; }

soak_taps() { long_rust_tests endurance::random_taps; }

soak_hashes() {
  need_browser
  build_web
  long_node_tests --test-name-pattern=recorded web/tests/files.test.js
}

soak_kills() {
  need_virtual_display
  need_browser
  build_web
  long_node_tests web/tests/kills.test.js web/tests/browser-kills.test.js
}

# Only Debian and its kin have a WebKit with a WebDriver to be installed.
soak_browsers() {
  need_virtual_display
  has firefox || has firefox-esr || from_apt firefox-esr
  has WebKitWebDriver || from_apt webkit2gtk-driver
  has geckodriver || from_conda geckodriver geckodriver || give_up geckodriver "cargo install geckodriver"
  need pulseaudio pulseaudio pulseaudio
  build_web
  node --test web/tests/browsers.soak.js
}

soak_windows() {
  need_virtual_display
  has wine || from_apt wine wine64
  need unzip unzip unzip
  cargo build --locked
  build_for_windows
  node --test web/tests/windows.soak.js
}

lint_for() { cargo clippy --locked --target-dir target/platforms --target "$@" -- --deny warnings; }

soak_platforms() {
  if ! { has rustup && rustup target add $WINDOWS_TARGET $MACOS_TARGET 2>/dev/null; }; then
    from_conda other-targets "rust=$RUST_VERSION" "rust-std-$WINDOWS_TARGET=$RUST_VERSION" "rust-std-$MACOS_TARGET=$RUST_VERSION" ||
      give_up "Rust for Windows and macOS" "rustup target add $WINDOWS_TARGET $MACOS_TARGET"
  fi
  lint_for $WINDOWS_TARGET
  # The sound library needs Apple's SDK. The game's own code for it is the same as on Windows.
  lint_for $MACOS_TARGET --no-default-features
}

soak_release() {
  need_browser
  need_virtual_display
  build_web
  build_desktop
  node --test web/tests/release.soak.js
}

# Each part runs even if one before it failed.
soak() {
  local part failures=()
  for part in "$@"; do
    [[ " ${SOAK_PARTS[*]} " == *" $part "* ]] || bad_arguments "unknown part: '$part'"
  done
  [[ $# -gt 0 ]] || set -- "${SOAK_PARTS[@]}"
  need_rust
  need_node
  for part in "$@"; do
    echo "== soak $part" >&2
    # In the background, since a function that is tested directly goes on past its errors.
    "soak_$part" &
    wait $! || failures+=("$part")
  done
  [[ ${#failures[@]} -eq 0 ]] || die "these parts failed: ${failures[*]}"
}
