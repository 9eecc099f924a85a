/**
 * A lock on a folder, for processes that may be killed while they hold it. Each process that wants the lock leaves
 * a claim with its id, and holds the lock once no other claim is left. A dead process's claim is removed at once,
 * where a lock that goes stale with time would keep the next hook waiting.
 */
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const MAX_WAIT_MS = 30_000
/** An agent kills a hook after a minute, so an older claim's process id has been given out again. */
const MAX_CLAIM_AGE_MS = 90_000
const POLL_MS = 5

function isLive(claim: string): boolean {
  const [time = NaN, pid = NaN] = claim.split('-').map(Number)
  try {
    return Math.abs(Date.now() - time) < MAX_CLAIM_AGE_MS && process.kill(pid, 0)
  } catch {
    return false
  }
}

let claimsMade = 0

/** Throws if the lock cannot be had in time. */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const start = Date.now()
  const own = `${start}-${process.pid}-${claimsMade++}`
  const withdraw = (claim: string) => rmSync(join(folder, claim), { force: true })
  function rivals(): string[] {
    const others = readdirSync(folder).filter((claim) => claim !== own)
    return others.filter((claim) => isLive(claim) || void withdraw(claim))
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  try {
    for (;;) {
      writeFileSync(join(folder, own), '')
      const others = rivals()
      if (others.length === 0) return await work()
      // The oldest claim stays and the others make way, so that two processes never wait for each other.
      if (others.some((claim) => claim < own)) withdraw(own)
      if (Date.now() - start > MAX_WAIT_MS) throw new Error('another hook has held its state for too long')
      await new Promise((resolve) => setTimeout(resolve, POLL_MS))
    }
  } finally {
    withdraw(own)
  }
}
