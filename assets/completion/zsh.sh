#compdef quadrille
local _quadrille_rows
@CHOOSE@

local current=${words[CURRENT]} previous=${words[CURRENT-1]} offer= files=
local -a earlier=("${(@)words[1,CURRENT-1]}")
compset -P 1 '--*=' && previous=${current%%=*}
_quadrille_choose
compadd -- ${=offer}
[[ -z $files ]] || _files
