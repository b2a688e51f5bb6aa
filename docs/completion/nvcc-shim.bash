# bash completion for nvcc-shim
# shellcheck shell=bash

_nvcc_shim() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices='' i
  COMPREPLY=()
  for ((i = 2; i < COMP_CWORD; i++)); do
    [[ ${COMP_WORDS[i]} == -- ]] || continue
    if [[ ${COMP_WORDS[1]} == run ]] && ((i + 1 == COMP_CWORD)); then
      mapfile -t COMPREPLY < <(compgen -c -- "$word")
    fi
    return 0
  done
  case $COMP_CWORD:${COMP_WORDS[1]}:$before in
  1:*) choices='survey run env root explain doctor rules fingerprint --help --version' ;;
  *:--with) choices=$("${COMP_WORDS[0]}" rules 2>/dev/null | sed -n 's/.*(with --with \([^)]*\)).*/\1/p' | sort -u) ;;
  *:--at) mapfile -t COMPREPLY < <(compgen -d -- "$word") && return ;;
  *:--written-for) return ;;
  *:run:*) choices='--written-for --with --mount --' ;;
  *:env:*) choices='--with --matlab --powershell --cmd' ;;
  *:root:*) choices=--at ;;
  *:explain:*) choices='--json --' ;;
  *:doctor:* | *:survey:*) [[ $word != -* ]] || choices=--json ;;
  *:rules:*) choices="--markdown $("${COMP_WORDS[0]}" rules 2>/dev/null | cut -d' ' -f1)" ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _nvcc_shim nvcc-shim
