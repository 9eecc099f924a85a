import { message, WordedError } from '../messages/index.ts'

const DEADLINE_MS = 5000

export class Overdue extends WordedError {
  constructor(limitMs: number) {
    super(message('tookOver', limitMs / 1000))
  }
}

/** Runs someone else's code, and stops waiting at the deadline or when `signal` aborts. It is told by a signal of its own. */
export async function withDeadline<T>(
  work: (signal: AbortSignal) => T | Promise<T>,
  signal?: AbortSignal,
  limitMs = DEADLINE_MS,
): Promise<T> {
  signal?.throwIfAborted()
  const own = new AbortController()
  const abort = () => own.abort(signal?.reason)
  const timer = setTimeout(() => own.abort(new Overdue(limitMs)), limitMs)
  signal?.addEventListener('abort', abort)
  try {
    const stopped = new Promise<never>((_, reject) =>
      own.signal.addEventListener('abort', () => reject(own.signal.reason)),
    )
    return await Promise.race([stopped, work(own.signal)])
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', abort)
  }
}
