# Runs Windows programs under Wine, on a chosen code page.
# shellcheck shell=bash

WINDOWS=${WINDOWS_BUILD:-$REPO/build/windows}
LAUNCH=$BATS_FILE_TMPDIR/launch.exe
NVCC=$WINDOWS/nvcc.exe
MINGW=x86_64-w64-mingw32-gcc

can_run() {
  [[ -f $NVCC ]] && type wine "$MINGW" localedef >/dev/null 2>&1
}

start_wine() {
  cd "$BATS_FILE_TMPDIR" || return
  export WINEPREFIX=$PWD/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
  mkdir -p locales prefix
  "$MINGW" -municode -o "$LAUNCH" "$REPO/tests/e2e/fakes/windows/launch.c"
  localedef -i zh_CN -f UTF-8 locales/zh_CN.UTF-8
  localedef -i en_US -f UTF-8 locales/en_US.UTF-8
  # Kept running, since each start of the server takes seconds. One of Wine's services may outlive it, and bats would
  # wait for ever if that held its descriptors.
  wineserver -p >/dev/null 2>&1 3>&- 4>&-
  wine wineboot -i >/dev/null 2>&1 3>&- 4>&-
}

teardown_file() {
  [[ $WINEPREFIX != "$BATS_FILE_TMPDIR"/* ]] || wineserver -k
}

dos() {
  echo "Z:${1//\//\\}"
}

# Wine takes the ANSI code page from the locale.
code_page() {
  local -A locales=([936]=zh_CN.UTF-8 [1252]=en_US.UTF-8)
  WINE=(env "LOCPATH=$BATS_FILE_TMPDIR/locales" "LC_ALL=${locales[$1]}" wine)
}

win() {
  "${WINE[@]}" "$@"
}

# Starts the program $1 with the text $2 as the rest of its command line.
typed() {
  LAUNCH_LINE="\"$(dos "$1")\" $2" win "$LAUNCH" run
}

# Runs $1 on each code page, with a name that the page cannot spell.
on_both_pages() {
  code_page 1252 && "$1" 中文目录
  code_page 936 && "$1" 한국어폴더
}
