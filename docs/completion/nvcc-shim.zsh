#compdef nvcc-shim

local program=$words[1] curcontext=$curcontext state state_descr line
local -A opt_args
local -a packs subcommands=(
  'survey:say what a source tree will need'
  'run:run a build through the shim'
  'env:print the same settings as shell lines'
  'root:make the shadow toolkit and print its path'
  'explain:show what would run, and why'
  'doctor:check this machine, or a built program'
  'rules:list every rule, or describe one'
  'fingerprint:print a line that changes whenever a repair could'
)
local with='*--with[turn on a pack of rules]:pack:->pack' json='--json[print JSON]'

_arguments -C '(- *)--help[show usage]' '(- *)--version[show the version]' '1: :->subcommand' '*:: :->rest' && return
case $state:$words[1] in
subcommand:*) _describe subcommand subcommands ;;
rest:run) _arguments -S $with '--written-for[the CUDA release that the code is for]:release:' \
  '--mount[show the toolkit at missing paths]' '(-)1:command:_command_names -e' '*:: :_normal' ;;
rest:survey) _arguments $json '1:folder:_files -/' ;;
rest:env) _arguments $with '--matlab[for MATLAB]' '--powershell[for PowerShell]' '--cmd[for cmd.exe]' ;;
rest:root) _arguments '--at[make it in this folder]:folder:_files -/' ;;
rest:explain) _arguments -S $json '*:compiler argument:_files' ;;
rest:doctor) _arguments $json '*:binary:_files' ;;
rest:fingerprint) _arguments '1:compiler:_command_names -e' ;;
rest:rules) _arguments '--markdown[print Markdown tables]' "1:rule:($($program rules 2>/dev/null | cut -d' ' -f1 | xargs))" ;;
esac
if [[ $state == pack ]]; then
  packs=(${(u)${(f)"$($program rules 2>/dev/null | sed -n 's/.*(with --with \([^)]*\)).*/\1/p')"}})
  _describe pack packs
fi
