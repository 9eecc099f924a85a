import { searchPatternsIn } from '../shell/searches.js';
import { stringOf } from './tool.js';
export const shell = {
    name: /^(?:bash|pwsh)$/,
    acts: (args) => [
        { type: 'command', scopes: ['bash'], text: stringOf(args.command), sparedIn: searchPatternsIn },
    ],
    sample: (command) => ({ command }),
};
