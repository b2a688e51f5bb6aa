#!/usr/bin/env bats
# install.sh, the packages, the demo, and the parts of the manual that must follow the program.

load helpers

setup() {
  isolate
  export HOME=$BATS_TEST_TMPDIR/home XDG_DATA_HOME=$BATS_TEST_TMPDIR/data XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache
  export FETCH=no
}

# Builds the demo with the program $1, and checks that plain nvcc could not.
builds_demo() {
  local root
  root=$(find_toolkit 13) || skip "needs CUDA 13"
  SHIM=$1 NVCC_SHIM_TOOLKIT=$root run -0 "$REPO/tests/demo/run.sh" demo
  contains "$output" "Unsupported gpu architecture 'compute_20'"
  for rule in texture-references default-dialect-14 link-order; do
    contains "$output" "$rule"
  done
  [ -x demo/rowsums ]
}

# Every subcommand and flag that --help shows.
words_in_help() {
  must "$SHIM" --help | grep '^  nvcc-shim ' | grep -oE '^  nvcc-shim [a-z]+|--[a-z][a-z-]*' | sed 's/.* //' | sort -u
}

@test "install.sh installs under ~/.local, and --uninstall leaves only the shadows" {
  run -0 "$REPO/install.sh"
  contains "$output" "Add $HOME/.local/bin to PATH"
  SHIM=$HOME/.local/bin/nvcc-shim use_fake_toolkit 13.0 75 90
  run -0 "$REPO/install.sh" --uninstall
  equals "$(find "$HOME" ! -type d)" ""
  [ -x "$SHADOW/bin/nvcc" ]
}

@test "--purge removes the shadows and the cache, but not the settings" {
  use_fake_toolkit 13.0 75 90
  mkdir -p "$XDG_CONFIG_HOME/nvcc-shim" && echo 'quiet: true' >"$XDG_CONFIG_HOME/nvcc-shim/config.yaml"
  [ -d "$XDG_CACHE_HOME/nvcc-shim" ]
  run -0 "$REPO/install.sh" --uninstall --purge
  [ ! -e "$SHADOW" ]
  [ ! -e "$XDG_CACHE_HOME/nvcc-shim" ]
  [ -f "$XDG_CONFIG_HOME/nvcc-shim/config.yaml" ]
}

@test "a relative prefix with spaces, Chinese and shell syntax is taken as text, and can be moved" {
  prefix="我的 工具 \$(touch x) 'a\" #%"
  run -0 "$REPO/install.sh" --prefix "$prefix"
  equals "$(ls)" "$prefix"
  mv "$prefix" moved
  run -0 moved/bin/nvcc-shim rules
  contains "$output" arch-too-old
}

@test "install.sh refuses wrong usage, and installs nothing" {
  for arguments in --prefix --prefix= --purge --bogus; do
    run -2 "$REPO/install.sh" "$arguments"
    contains "$output" usage:
  done
  [ ! -e "$HOME" ]
}

@test "where it may not fetch, the set-up names the package to install" {
  CPPFLAGS=-nostdinc run -1 "$REPO/tests/setup.sh" build
  contains "$output" "sudo apt-get install libc6-dev"
  mkdir broken && echo '#error not installed' >broken/yaml.h
  CPPFLAGS=-Ibroken TEST_TOOLKITS=$PWD/none run -1 "$REPO/tests/setup.sh" build
  contains "$output" "conda create -p '$PWD/none/libyaml' -c conda-forge yaml"
}

@test "the binary tarball starts on glibc 2.28, with its preloaded library, and builds the demo" {
  local libraries=$TOOLKITS/glibc2.28/x86_64-conda-linux-gnu/sysroot/lib64
  [[ -d $libraries && -d $TOOLKITS/libyaml ]] || skip "needs conda's glibc 2.28 and libyaml; run tests/setup.sh portable"
  tar -xf "$REPO/$(make -s -C "$REPO" dist-binary)"
  local installed=("$PWD"/nvcc-shim-*/bin/nvcc-shim) on_old=("$libraries/ld-linux-x86-64.so.2" --library-path "$libraries")
  contains "$(must "${on_old[@]}" "${installed[0]}" --version)" "nvcc-shim 0."
  builds_demo "${installed[0]}"
  NVCC_SHIM_TOOLKIT=$(find_toolkit 13) run -0 "${installed[0]}" run -- "${on_old[@]}" "${installed[0]}" --version
  equals "${#lines[@]}" 1
}

@test "installed from a clone, it builds the demo" {
  need git
  git -C "$REPO" rev-parse 2>/dev/null || skip "needs a git checkout"
  git clone -q "file://$REPO" clone
  CFLAGS=-O0 clone/install.sh --prefix prefix
  rm -rf clone
  builds_demo "$PWD/prefix/bin/nvcc-shim"
}

@test "make install writes only under DESTDIR" {
  make -s -C "$REPO" install DESTDIR="$PWD/the stage" PREFIX="$PWD/usr"
  equals "$(ls)" "the stage"
  cd "the stage/$PWD/usr"
  cmp bin/nvcc-shim "$REPO/build/nvcc-shim"
  ls share/man/man1/nvcc-shim.1 share/man/man5/nvcc-shim.yaml.5 share/bash-completion/completions/nvcc-shim
}

@test "installed from the tarball, with the source gone, it builds the demo" {
  tar -xf "$(make -s -C "$REPO" dist-source BUILD="$PWD")"
  CFLAGS=-O0 sh nvcc-shim-*/install.sh --prefix '安装 here'
  rm -r nvcc-shim-*
  builds_demo "$PWD/安装 here/bin/nvcc-shim"
}

@test "the program in the Debian package builds the demo" {
  need dpkg-shlibdeps
  package=$REPO/$(make -s -C "$REPO" deb)
  contains "$(dpkg-deb --field "$package" Depends)" libc6
  dpkg-deb --extract "$package" root
  [ -f root/usr/share/man/man1/nvcc-shim.1.gz ]
  builds_demo "$PWD/root/usr/bin/nvcc-shim"
}

@test "docs/rules.md is current (if not: make docs)" {
  env -i "$SHIM" rules --markdown | diff "$REPO/docs/rules.md" -
}

@test "the man page and the completions have every subcommand and flag" {
  words=$(words_in_help)
  contains "$words" explain
  for word in $words; do
    contains "$(tr -d \\\\ <"$REPO/docs/man/nvcc-shim.1")" "$word"
    contains "$(<"$REPO/docs/completion/nvcc-shim.bash")" "$word"
    contains "$(<"$REPO/docs/completion/nvcc-shim.zsh")" "$word"
  done
  [ "$word" ]
}

@test "the manual has every setting" {
  echo 'no-such-key: 1' >.nvcc-shim.yaml
  run -1 "$SHIM" rules
  for key in $(tr -d , <<<"${output#*use one of }"); do
    contains "$(<"$REPO/docs/settings.md")" "$key"
    contains "$(tr -d \\\\ <"$REPO/docs/man/nvcc-shim.yaml.5")" "$key"
  done
  equals "$key" rules
}

@test "the manual has every key of a rule" {
  for place in 'no-such-key: 1' 'when: {no-such-key: 1}' 'do: {no-such-key: 1}'; do
    echo "rules: [{$place}]" >.nvcc-shim.yaml
    run -1 "$SHIM" rules
    for key in $(tr -d , <<<"${output#*use one of }"); do
      grep -qE "[\` ]${key}[\`:]" "$REPO/docs/writing-rules.md" || equals "writing-rules.md lacks $key" ""
      contains "$(tr -d \\ <"$REPO/docs/man/nvcc-shim.yaml.5")" "$key"
    done
  done
  equals "$key" install
}

@test "every page that the tree names exists" {
  cd "$REPO"
  pages=$(grep -rhoE 'docs/[a-z-]+\.md' README.md Makefile .clang-tidy wrapper rules tests &&
    sed -nE 's|.*\]\(([a-z-]+\.md).*|docs/\1|p' docs/*.md)
  contains "$pages" docs/settings.md
  sort -u <<<"$pages" | xargs ls
}

@test "the man pages render without warnings" {
  need man
  for page in "$REPO"/docs/man/*; do
    equals "$(man --warnings -l "$page" 2>&1 >page.txt)" ""
    grep -q DESCRIPTION page.txt
  done
}

@test "bash completes subcommands, flags, packs and the command to run" {
  completions_for() {
    bash -c 'source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _nvcc_shim; echo "${COMPREPLY[*]}"' \
      "$REPO/docs/completion/nvcc-shim.bash" "$SHIM" "$@"
  }
  equals "$(completions_for ex)" explain
  equals "$(completions_for root --)" --at
  equals "$(completions_for run --with proto)" protobuf
  contains "$(completions_for run -- mak)" make
}
