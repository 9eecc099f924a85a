import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import type { StartGit } from '../core/git/repository.ts'

/** `timeout` is in milliseconds. */
export const gitWithin =
  (timeout?: number): StartGit =>
  (args, cwd, input) => {
    // A hook in a linked work tree gets GIT_DIR alone, which would make git take any folder for the tree's top.
    const env = { ...process.env, GIT_DIR: process.env.GIT_WORK_TREE && process.env.GIT_DIR }
    const child = spawn('git', args, { cwd, env, timeout })
    // If git ends before it has read its input, its exit code says why.
    child.stdin.on('error', () => undefined).end(input)
    const ended = Promise.all([once(child, 'exit'), text(child.stderr)])
    return { stdout: child.stdout, done: ended.then(([, stderr]) => ({ code: child.exitCode, stderr })) }
  }

export const startGit = gitWithin()
