import { actsOfCommands, spelledIn } from '../shell/effects.js';
import { commandsIn } from '../shell/parse.js';
import { searchesIn } from '../shell/searches.js';
import { workFolderOf } from '../shell/state.js';
import { asArguments, stringOf } from './tool.js';
export const workdirOf = (args) => stringOf(args.workdir) || '.';
/** From the project root. */
export const folderOfCommand = (command, args, workspace) => workspace.pathsAsSpelled(spelledIn(workdirOf(asArguments(args)), workFolderOf(command), { value: '.' }))[0];
/** `key` is the argument that holds the command line. */
function shellTool(name, key, syntax) {
    const line = {
        type: 'command',
        scopes: ['bash'],
        commandsIn: (text) => commandsIn(text, syntax),
        sparedIn: (text, isUnfinished) => searchesIn(text, syntax, isUnfinished),
    };
    return {
        name,
        runsCommands: true,
        acts: (args) => [{ ...line, text: stringOf(args[key]) }],
        effects: (args, workspace) => actsOfCommands(commandsIn(stringOf(args[key]) ?? '', syntax), workdirOf(args), workspace),
        sample: (text) => ({ [key]: text }),
    };
}
export const bash = shellTool(/^bash$/, 'command', 'bash');
export const pwsh = shellTool(/^pwsh$/, 'command', 'plain');
export const terminalSend = shellTool(/^terminal_send$/, 'text', 'bash');
