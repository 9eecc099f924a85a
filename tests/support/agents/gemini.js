import { callsOf, SUBAGENT_TASK } from './replies.js'

const TOOLS = {
  write: (file_path, content) => ({ name: 'write_file', input: { file_path, content } }),
  edit: (file_path, old_string, new_string) => ({
    name: 'replace',
    input: { file_path, old_string, new_string, instruction: 'Make the change.' },
  }),
  read: (file_path) => ({ name: 'read_file', input: { file_path } }),
  run: (command) => ({ name: 'run_shell_command', input: { command } }),
  subagent: () => ({ name: 'invoke_agent', input: { agent_name: 'generalist', prompt: SUBAGENT_TASK } }),
}

const SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  security: { auth: { selectedType: 'gemini-api-key' } },
}

function serveEcho() {
  const tools = [{ name: 'echo', inputSchema: { type: 'object', properties: { text: { type: 'string' } } } }]
  require('node:readline')
    .createInterface(process.stdin)
    .on('line', (line) => {
      const { id, params = {} } = JSON.parse(line)
      const server = { capabilities: { tools: {} }, serverInfo: { name: 'toy', version: '1' } }
      const result = { ...server, protocolVersion: params.protocolVersion, tools, content: [] }
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }))
    })
}

/** An MCP server with the one tool `echo`. One result does for every request. */
export const TOY_SERVER = { command: process.execPath, args: ['-e', `(${serveEcho})()`] }

export const gemini = {
  name: 'gemini',
  entry: '@google/gemini-cli/bundle/gemini.js',
  homeFiles(project, settings = {}) {
    const merged = Object.entries(SETTINGS).map(([key, ours]) => [key, { ...ours, ...settings[key] }])
    return {
      '.gemini/trustedFolders.json': JSON.stringify({ [project]: 'TRUST_FOLDER' }),
      '.gemini/settings.json': JSON.stringify({ ...settings, ...Object.fromEntries(merged) }),
    }
  },
  permissions: ['--approval-mode', 'yolo'],
  launch: ({ url, prompt, resume, flags }) => ({
    args: ['-p', prompt, '--model=gemini-2.5-pro', ...(resume ? ['--resume', 'latest'] : []), ...flags],
    // Gemini would start itself a second time, only to get a larger heap.
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'scripted', GEMINI_CLI_NO_RELAUNCH: '1' },
  }),

  route: /:(?:streamG|g)enerateContent/,
  conversation: ({ systemInstruction, contents }) => [systemInstruction, contents],
  laneOf({ body: { tools, contents }, text }) {
    if (!tools?.length) return text.includes('<state_snapshot>') ? 'compaction' : 'side'
    return JSON.stringify(contents[0]).includes(SUBAGENT_TASK) ? 'sub' : 'main'
  },
  answer(reply, { url, lane }) {
    const { text, tokens } = reply
    const calls = callsOf(reply, TOOLS)
    // A subagent can end only by calling this tool.
    if (lane === 'sub' && calls.length === 0)
      calls.push({ name: 'complete_task', input: { result: { response: text } } })
    const parts = [
      ...(text ? [{ text }] : []),
      ...calls.map(({ name, input }) => ({ functionCall: { name, args: input } })),
    ]
    const answer = {
      candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: { promptTokenCount: tokens, candidatesTokenCount: 1, totalTokenCount: tokens + 1 },
    }
    return url.includes(':stream') ? [answer] : answer
  },
}
