import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { OFFLINE, type StartGit } from '../../core/git/repository.ts'
import { MAX_COMPARISON_MS } from '../../core/work/checkout.ts'
import { message, WordedError } from '../../messages/index.ts'
import { sandboxPolicyOf } from '../compat/shell.ts'

// The parts of the host's services that we use.
interface Subprocess {
  spawn(spec: object): { stdout: Readable; stderr: Readable; done: Promise<{ exitCode: number | null }> }
}
interface Sandbox {
  confine(argv: string[], policy: object): { argv: string[] } | Promise<{ argv: string[] }>
}

/** Git as the session's own commands find it: where its files are and, if it has a sandbox, in a read-only one. */
export function sessionGit(ctx: Context, agent?: Agent): StartGit {
  async function spawn(args: string[], cwd: string, input: string | undefined, signal: AbortSignal) {
    const subprocess = ctx.get('subprocess') as Subprocess | undefined
    if (!subprocess) throw new WordedError(message('cannotStartPrograms'))
    const policy = sandboxPolicyOf(agent ?? { ctx })
    const sandbox =
      policy?.mode === 'danger-full-access' ? undefined : (ctx.get('sandbox') as Sandbox | undefined)
    const plain = ['git', ...args]
    const { argv } =
      policy && sandbox ? await sandbox.confine(plain, { ...policy, mode: 'read-only' }) : { argv: plain }
    const stdio = { stdin: input === undefined ? 'ignore' : { data: input }, stdout: 'pipe', stderr: 'pipe' }
    const child = subprocess.spawn({ argv, cwd, stdio, env: OFFLINE, graceMs: 100, signal })
    return { stdout: child.stdout, ended: Promise.all([child.done, text(child.stderr)]) }
  }

  return (args, cwd, input) => {
    const signal = AbortSignal.timeout(MAX_COMPARISON_MS)
    const starting = spawn(args, cwd, input, signal)
    const done = starting.then(async ({ ended }) => {
      const [{ exitCode }, stderr] = await ended
      // A sandbox that cannot start git exits with 1, which from git would be a plain no.
      const code = exitCode === 1 && /^bwrap:|^sandbox-exec:/.test(stderr) ? null : exitCode
      return { code, stderr: signal.aborted ? message('tookOver', MAX_COMPARISON_MS / 1000) : stderr }
    })
    async function* stdout(): AsyncGenerator<Uint8Array> {
      yield* (await starting).stdout
    }
    return { stdout: stdout(), done }
  }
}
