# shellcheck shell=bash
# Sourced by the other scripts. Each `need_…` puts a tool on PATH: the user's own if it works,
# else a pinned version that is installed, once, in the user's cache folder.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/snake"

# The game is tested with both. The scripts install the older one, which builds on the game's minimum Rust.
older_trunk=0.21.14
# shellcheck disable=SC2034 # scripts/serve and scripts/test read it.
newer_trunk=0.22.1

# Trunk 0.21 exits on NO_COLOR=1: it takes only `true` or `false`.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
# It would advise an update of the version that is pinned here.
export TRUNK_SKIP_VERSION_CHECK=true

have() { command -v "$1" >/dev/null; }
say() { printf '==> %s\n' "$*" >&2; }

cannot_install() { # WHAT ADVICE
  say "$1 is missing and could not be installed. Install it like this, then try again:"
  printf '    %s\n' "$2" >&2
  exit 1
}

from_conda() { # FOLDER PROGRAM PACKAGE...
  local prefix="$cache/$1" program="$2"
  shift 2
  if [ ! -x "$prefix/bin/$program" ]; then
    have micromamba || return
    say "Installing $* from conda-forge into $prefix (under a minute)"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" || return
  fi
  PATH="$prefix/bin:$PATH"
}

from_crates() { # CRATE VERSION PROGRAM MINUTES CARGO_ARGUMENT...
  local root="$cache/$3-$2"
  if [ ! -x "$root/bin/$3" ]; then
    say "Building $3 $2 into $root (about $4 minutes on two cores)"
    CARGO_PROFILE_DEV_DEBUG=false cargo install --root "$root" "$1" --version "$2" --bin "$3" "${@:5}" || return
  fi
  PATH="$root/bin:$PATH"
}

own_rust_is_recent() {
  local needed found
  needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' Cargo.toml)
  found=$(rustc --version 2>/dev/null | cut -d . -f 2) && [ "$found" -ge "$needed" ]
}

own_rust_builds_wasm() {
  own_rust_is_recent || return
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  have rustup && say "Adding Rust's wasm32 target with rustup (under a minute)" &&
    rustup target add wasm32-unknown-unknown
}

# This route needs package registries alone, so it also brings what Trunk would download from GitHub.
use_conda_toolchain() {
  local bindgen
  from_conda rust-1.96.0 trunk rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 "trunk=$older_trunk" binaryen=121 || return
  bindgen=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  # Not `--locked`: its lock file names releases so new that a mirror of crates.io may lack them.
  from_crates wasm-bindgen-cli "$bindgen" wasm-bindgen 5 ||
    cannot_install wasm-bindgen "unpack version $bindgen from https://github.com/wasm-bindgen/wasm-bindgen/releases into $cache/wasm-bindgen-$bindgen/bin"
}

# Trunk mostly waits for other programs, so it need not be optimised. 0.22.1 asks for Rust 1.96.1 and builds with 1.96.0.
use_trunk() { # VERSION
  [ "$(trunk --version 2>/dev/null)" = "trunk $1" ] || from_crates trunk "$1" trunk 5 --locked --debug --ignore-rust-version ||
    cannot_install "Trunk $1" "unpack it from https://github.com/trunk-rs/trunk/releases into $cache/trunk-$1/bin"
}

need_trunk() {
  have trunk && own_rust_builds_wasm && return
  use_conda_toolchain && return
  own_rust_builds_wasm || cannot_install "A recent Rust with the wasm32 target" \
    "rustup update stable && rustup target add wasm32-unknown-unknown  # rustup is at https://rustup.rs"
  use_trunk "$older_trunk"
}

need_cargo() {
  own_rust_is_recent || need_trunk
}

# Versions differ in how they format, so this one is used whatever else is on PATH.
need_leptosfmt() {
  from_crates leptosfmt 0.1.33 leptosfmt 3 --locked ||
    cannot_install leptosfmt "unpack version 0.1.33 from https://github.com/bram209/leptosfmt/releases into $cache/leptosfmt-0.1.33/bin"
}

need_program() { # NAME VERSION. The name is the same in conda-forge and Homebrew.
  have "$1" || from_conda "$1" "$1" "$1=$2" || cannot_install "$1" "brew install $1  # or your system's package"
}

need_node_packages() {
  node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)' \
    2>/dev/null || from_conda node node nodejs=24 || cannot_install "Node.js 20.19 or later" "brew install node"
  if [ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    say "Installing the browser tests' npm packages into tests/browser/node_modules (under a minute)"
    npm ci --prefix tests/browser
  fi
  PATH="$PWD/tests/browser/node_modules/.bin:$PATH"
}

from_debian() { # PACKAGE...
  have apt-get || return
  [ "$(id -u)" = 0 ] || return
  say "Installing $* with apt-get (about a minute)"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

need_chromium() {
  node tests/browser/support/chromium.js >/dev/null 2>&1 || from_debian chromium ||
    cannot_install Chromium "sudo apt-get install chromium  # on macOS: brew install --cask google-chrome"
}

need_other_engines() {
  need_program geckodriver 0.37.1
  have firefox || have firefox-esr || [ -d /Applications/Firefox.app ] || from_debian firefox-esr ||
    cannot_install Firefox "sudo apt-get install firefox-esr  # on macOS: brew install --cask firefox"
  [ "$(uname)" = Linux ] || return 0
  { have WebKitWebDriver && have Xvfb; } || from_debian webkit2gtk-driver xvfb ||
    cannot_install WebKit "sudo apt-get install webkit2gtk-driver xvfb"
}

# conda-forge's build has no WebSockets. This fails where none can be installed, and says what to do.
find_mosquitto() {
  PATH="$PATH:/usr/sbin:/usr/local/sbin" have mosquitto || from_debian mosquitto || { have brew && brew install mosquitto; } || {
    say "Mosquitto is missing, and rooms need it: sudo apt-get install mosquitto"
    return 1
  }
}
