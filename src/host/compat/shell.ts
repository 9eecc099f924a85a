import type { Agent } from '@deepseek-ai/dsh-agent'
import { message, WordedError } from '../../messages/index.ts'

export interface ShellResult {
  exitCode: number | null
  stderr: { text: string }
}

/** The first host has `run`, and later ones have `execute`. */
type Shell = { resolve(request: object): object } & (
  | { run(spec: object): Promise<ShellResult> }
  | { execute(spec: object): Promise<{ result(): Promise<ShellResult> }> }
)

export interface SandboxPolicy {
  mode: string
  workspaceRoot: string
}

interface Policies {
  resolve(request: Partial<Pick<Agent, 'session'>>): SandboxPolicy
}

/** Without a session, the profile's own. */
export const sandboxPolicyOf = ({
  ctx,
  session,
}: Pick<Agent, 'ctx'> & Partial<Agent>): SandboxPolicy | undefined =>
  (ctx.get('sandboxPolicy') as Policies | undefined)?.resolve({ session })

/** Runs a command line as the agent's own would run: in the same shell and sandbox, and on the same machine. */
export async function runInShell(
  agent: Agent,
  request: { command: string; workdir: string; timeoutMs: number; signal: AbortSignal },
): Promise<ShellResult> {
  const shell = agent.ctx.get('shell') as Shell | undefined
  if (!shell) throw new WordedError(message('adopt.noShell'))
  const spec = shell.resolve({ ...request, sandboxPolicy: sandboxPolicyOf(agent) })
  return 'execute' in shell ? (await shell.execute(spec)).result() : shell.run(spec)
}
