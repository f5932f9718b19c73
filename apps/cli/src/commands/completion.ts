import type { Command } from '../command.ts';
import { print } from '../terminal.ts';

/** The flag with which these scripts ask yargs for the words that fit. Where there are none, files are offered. */
export const ASK = '--get-yargs-completions';

const SCRIPTS: Readonly<Record<string, string>> = {
  bash: `_pyne() {
  local IFS=$'\\n'
  COMPREPLY=($(compgen -W "$(SHELL=bash pyne ${ASK} "\${COMP_WORDS[@]:0:COMP_CWORD+1}")" -- "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o bashdefault -o default -F _pyne pyne
`,
  zsh: `#compdef pyne
_pyne() {
  local -a found
  found=(\${(f)"$(SHELL=bash pyne ${ASK} "\${(@)words[1,CURRENT]}")"})
  compadd -a found || _files
}
compdef _pyne pyne
`,
  fish: `complete -c pyne -a '(env SHELL=bash pyne ${ASK} (commandline -opc) (commandline -ct | string collect --allow-empty))'
`,
};

export const completion: Command = {
  name: 'completion',
  positionals: '<shell>',
  describe: 'Print the script that completes commands and flags in a shell',
  builder: (yargs) =>
    yargs
      .positional('shell', { choices: Object.keys(SCRIPTS) })
      .example('source <($0 bash)', 'Put this line in ~/.bashrc'),
  run: ({ shell }) => print([SCRIPTS[String(shell)] ?? '']),
};
