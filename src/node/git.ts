import type * as ChildProcess from 'node:child_process'
import { once } from 'node:events'
import type * as Consumers from 'node:stream/consumers'
import { OFFLINE, type StartGit } from '../core/git/repository.ts'
import { onDemand } from '../core/on-demand.ts'

const childProcess = onDemand<typeof ChildProcess>('node:child_process')
const consumers = onDemand<typeof Consumers>('node:stream/consumers')

/** `timeout` is in milliseconds. */
export const gitWithin =
  (timeout?: number, variables: object = OFFLINE): StartGit =>
  (args, cwd, input) => {
    // A hook in a linked work tree gets GIT_DIR alone, which would make git take any folder for the tree's top.
    const env = { ...process.env, ...variables, GIT_DIR: process.env.GIT_WORK_TREE && process.env.GIT_DIR }
    const child = childProcess().spawn('git', args, { cwd, env, timeout })
    // If git ends before it has read its input, its exit code says why.
    child.stdin.on('error', () => undefined).end(input)
    const ended = Promise.all([once(child, 'exit'), consumers().text(child.stderr)])
    return { stdout: child.stdout, done: ended.then(([, stderr]) => ({ code: child.exitCode, stderr })) }
  }

export const startGit = gitWithin()

/** For a scan against another commit, since CI often runs one in a partial clone that lacks the old files. */
export const fetchingGit = gitWithin(undefined, {})
