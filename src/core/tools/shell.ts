import { searchPatternsIn } from '../shell/searches.ts'
import { stringOf, type Tool } from './tool.ts'

export const shell: Tool = {
  name: /^(?:bash|pwsh)$/,
  acts: (args) => [
    { type: 'command', scopes: ['bash'], text: stringOf(args.command), sparedIn: searchPatternsIn },
  ],
  sample: (command) => ({ command }),
}
