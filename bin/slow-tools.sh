# shellcheck shell=sh
# Sourced by bin/test --all. Installs the programs that the slow tests need, where they are missing.

# debian_program PROGRAM PACKAGE
debian_program() {
  command -v "$1" >/dev/null && return
  as_root=
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  if command -v apt-get >/dev/null; then
    echo "Installing $2"
    # One broken source fails a refresh that is otherwise good.
    $as_root apt-get -qq update || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "$2" >/dev/null || true
  fi
  command -v "$1" >/dev/null ||
    fail "The slow tests need $1 on the PATH. On Debian: sudo apt-get install $2"
}

# conda_program PROGRAM PACKAGE: kept in Gasoline's cache, and put at the end of the PATH.
conda_program() {
  command -v "$1" >/dev/null && return
  prefix=${GASOLINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gasoline}/$2
  if [ ! -x "$prefix/bin/$1" ]; then
    command -v micromamba >/dev/null ||
      fail "The slow tests need $1. Put it on the PATH, or install micromamba, which then gets conda-forge's $2."
    echo "Installing $2 in $prefix"
    rm -rf "$prefix"
    micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$2" ||
      fail "micromamba could not install conda-forge's $2. Put $1 on the PATH."
  fi
  PATH=$PATH:$prefix/bin
}

# jdk_home RELEASE: prints the folder of such a JDK, which is conda-forge's if there is no other.
jdk_home() {
  prefix=${GASOLINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gasoline}/openjdk-$1
  for home in "$(printenv "JAVA_HOME_$1")" "$(printenv "JAVA_HOME_$1_X64")" "$(printenv "JAVA_HOME_$1_ARM64")" \
    "$JAVA_HOME" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/* "$prefix/lib/jvm"; do
    if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"$1[.\"-]" "$home/release"; then
      echo "$home"
      return
    fi
  done
  command -v micromamba >/dev/null ||
    fail "The slow tests need a JDK $1. Name it in JAVA_HOME_$1, or install micromamba, which then gets conda-forge's openjdk."
  echo "Installing a JDK $1 in $prefix" >&2
  rm -rf "$prefix"
  micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "openjdk=$1" >&2 ||
    fail "micromamba could not install conda-forge's openjdk $1. Name a JDK $1 in JAVA_HOME_$1."
  echo "$prefix/lib/jvm"
}

command -v firefox >/dev/null || [ -d /Applications/Firefox.app ] || debian_program firefox-esr firefox-esr
debian_program chromedriver chromium-driver
# The preview checks are quicker in it, and do without it where there is no such package.
(debian_program chromium-headless-shell chromium-headless-shell) 2>/dev/null || true
conda_program dart dart-sdk
debian_program jq jq
debian_program curl curl
conda_program actionlint actionlint
conda_program shellcheck shellcheck
conda_program gradle gradle
