# Sourced by the other scripts. Each need_* function installs what is missing, and nothing else.
# Tools already on PATH come first, then prebuilt ones. Compiling is the last resort.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/noughts-and-crosses"
WASM=wasm32-unknown-unknown
for bin in "$CACHE"/*/bin; do PATH="$bin:$PATH"; done

say() { printf '==> %s\n' "$*" >&2; }
die() { say "$*" && exit 1; }
have() { command -v "$1" >/dev/null; }

# at_least MINIMUM COMMAND...: whether the first version number that COMMAND prints is recent enough.
at_least() {
  local found
  found=$("${@:2}" 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
  [ "$(printf '%s\n' "$1" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p)" = "$1" ]
}

# from_conda NAME PACKAGE...: fails if there is no conda client.
from_conda() {
  local client
  client=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  say "Installing ${*:2} from conda-forge into $CACHE/$1"
  "$client" create --quiet --yes --prefix "$CACHE/$1" --override-channels -c conda-forge "${@:2}" >&2 &&
    PATH="$CACHE/$1/bin:$PATH"
}

# from_release TOOL ARCHIVE: takes TOOL from its makers' release on GitHub, or on $GITHUB_MIRROR.
from_release() {
  local unpacked program="" url="${GITHUB_MIRROR:-https://github.com}/$2"
  say "Downloading $url"
  unpacked=$(mktemp -d)
  curl --fail --silent --location --connect-timeout 10 --max-time 120 --output "$unpacked/archive" "$url" &&
    tar -xzf "$unpacked/archive" -C "$unpacked" && program=$(find "$unpacked" -type f -name "$1") &&
    "$program" --version >/dev/null 2>&1 && mkdir -p "$CACHE/tools/bin" && mv "$program" "$CACHE/tools/bin/" ||
    program=""
  rm -r "$unpacked"
  [ -n "$program" ] && PATH="$CACHE/tools/bin:$PATH"
}

# Without optimisation, which takes several times as long and would save seconds.
from_cargo() {
  say "Compiling $1 into $CACHE/tools. This takes some minutes, once."
  cargo install --quiet --locked --debug --force --config profile.dev.debug=false --root "$CACHE/tools" "$@" &&
    PATH="$CACHE/tools/bin:$PATH"
}

need_rust() {
  if at_least 1.88 rustc --version; then
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ] && return
    have rustup && say "Adding Rust's wasm target" && rustup target add "$WASM" && return
  fi
  from_conda rust rust=1.96.0 "rust-std-$WASM=1.96.0" ||
    die "Install Rust 1.88 or later with rustup (https://rustup.rs), or micromamba, then try again."
}

need_trunk() {
  need_rust
  local host version
  host=$(rustc -vV | sed -n 's/^host: //p')
  at_least 0.21.14 trunk --version || from_conda trunk trunk=0.21.14 ||
    from_release trunk "trunk-rs/trunk/releases/download/v0.21.14/trunk-$host.tar.gz" ||
    from_cargo trunk --version 0.21.14

  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$version" ] ||
    from_release wasm-bindgen \
      "wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-${host/linux-gnu/linux-musl}.tar.gz" ||
    from_cargo wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

# Older versions are reported to make modules that fail to load.
need_wasm_opt() {
  at_least 121 wasm-opt --version || from_conda binaryen binaryen=121 ||
    { say "Trunk will download wasm-opt" && export TRUNK_TOOLS_WASM_OPT=version_121; }
}

# Its makers' build for macOS has no server.
need_ntfy() {
  ntfy serve --help >/dev/null 2>&1 || from_conda ntfy ntfy ||
    die "Install the ntfy server (https://docs.ntfy.sh/install/), or micromamba, then try again."
}

need_node() {
  at_least 20.19 node --version || from_conda node nodejs=22 ||
    die "Install Node.js 20.19 or later (https://nodejs.org), then try again."
}

need_packages() {
  need_node
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages"
  npm ci --loglevel=error && cp package-lock.json node_modules/.installed-lock
}

need_linters() {
  need_packages
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  local tool
  for tool in shellcheck actionlint ruff mypy; do
    have "$tool" || from_conda "$tool" "$tool" || { have brew && brew install "$tool"; } ||
      die "Install $tool, or micromamba, then try again."
  done
}

# As root on Debian, which is how a CI container runs, they come from apt. Anyone else gets
# Playwright's builds of those that tests/browser/support/browsers.js will not find.
#
# The page uses the system's font, so the tests of its layout depend on that. On Linux they expect
# Noto Sans. A bare Debian has only DejaVu Sans, which is wider.
need_browsers() {
  need_packages
  local missing=() font
  font=$(fc-match --format '%{family[0]}' system-ui 2>/dev/null) || font=""
  have chromium || have google-chrome || missing+=(chromium)
  have firefox-esr || missing+=(firefox)
  { have WebKitWebDriver && have xvfb-run; } || missing+=(webkit)
  if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    [ ${#missing[@]} = 0 ] && have chromium-headless-shell && [ "$font" = "Noto Sans" ] && return
    say "Installing browsers from apt"
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq install \
      chromium chromium-headless-shell firefox-esr webkit2gtk-driver xvfb xauth fonts-noto-core >/dev/null
  else
    [ "$(uname)" != Linux ] || [ "$font" = "Noto Sans" ] ||
      say "The system's font is not Noto Sans, so tests of the layout may find words that do not fit."
    [ ${#missing[@]} = 0 ] && return
    say "Installing browsers: ${missing[*]}"
    npx playwright install "${missing[@]}"
  fi
}
