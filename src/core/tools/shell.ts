import { stringOf, type Tool } from './tool.ts'

export const shell: Tool = {
  name: /^(?:bash|pwsh)$/,
  acts: (args) => [{ type: 'command', scopes: ['bash'], text: stringOf(args.command) }],
  sample: (command) => ({ command }),
}
