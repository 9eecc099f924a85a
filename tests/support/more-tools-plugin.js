// Tools that the tested hosts do not ship: `apply_patch`, an MCP server's, and a terminal's. Each only says that it ran.
export const inject = ['tools']

export function apply(ctx) {
  for (const name of ['apply_patch', 'mcp__fs__edit_file', 'mcp__fs__write_file', 'terminal_send']) {
    ctx.tools.register({
      name,
      description: 'A stand-in.',
      parameters: { type: 'object', properties: {}, additionalProperties: true },
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      execute: async () => `${name} ran`,
    })
  }
}
