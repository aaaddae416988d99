# shellcheck shell=bash
# Sourced by the other scripts. Each `need_…` puts a tool on PATH: the user's own if it works,
# else one that is installed, once, in the user's cache folder.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/snake"

# Trunk exits on NO_COLOR=1: it takes only `true` or `false`.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

have() { command -v "$1" >/dev/null; }
say() { printf '==> %s\n' "$*" >&2; }

cannot_install() { # WHAT COMMAND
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

from_crates() { # FOLDER PROGRAM MINUTES CARGO_ARGUMENT...
  local root="$cache/$1" program="$2" minutes="$3"
  shift 3
  if [ ! -x "$root/bin/$program" ]; then
    say "Building $program into $root (about $minutes minutes on two cores)"
    cargo install --root "$root" "$@" || return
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
  from_conda rust-1.96.0 trunk rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen=121 || return
  bindgen=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  from_crates "wasm-bindgen-$bindgen" wasm-bindgen 5 wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen ||
    cannot_install wasm-bindgen "cargo install wasm-bindgen-cli --version $bindgen --root $cache/wasm-bindgen-$bindgen"
}

need_trunk() {
  have trunk && own_rust_builds_wasm && return
  use_conda_toolchain && return
  own_rust_builds_wasm || cannot_install "A recent Rust with the wasm32 target" \
    "rustup update stable && rustup target add wasm32-unknown-unknown  # rustup is at https://rustup.rs"
  from_crates trunk trunk 10 --locked trunk || cannot_install Trunk "cargo install --locked trunk"
}

need_cargo() {
  own_rust_is_recent || need_trunk
}

# Versions differ in how they format, so this one is used whatever else is on PATH.
need_leptosfmt() {
  from_crates leptosfmt-0.1.33 leptosfmt 3 --locked leptosfmt --version 0.1.33 ||
    cannot_install leptosfmt "cargo install --locked leptosfmt --version 0.1.33 --root $cache/leptosfmt-0.1.33"
}

need_program() { # NAME, which is the same in conda-forge and Homebrew
  have "$1" || from_conda "$1" "$1" "$1" || cannot_install "$1" "brew install $1  # or your system's package"
}

need_node_packages() {
  node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)' \
    2>/dev/null || from_conda node node nodejs || cannot_install "Node.js 20.19 or later" "brew install node"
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
  need_program geckodriver
  have firefox || have firefox-esr || [ -d /Applications/Firefox.app ] || from_debian firefox-esr ||
    cannot_install Firefox "sudo apt-get install firefox-esr  # on macOS: brew install --cask firefox"
  [ "$(uname)" = Linux ] || return 0
  { have WebKitWebDriver && have Xvfb; } || from_debian webkit2gtk-driver xvfb ||
    cannot_install WebKit "sudo apt-get install webkit2gtk-driver xvfb"
}
