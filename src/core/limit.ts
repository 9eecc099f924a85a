import type * as PLimit from 'p-limit'
import { onDemand } from './on-demand.ts'

const pLimit = onDemand<typeof PLimit>('p-limit')

/** Works on at most `atOnce` items at a time. A few items need no queue, whose package is slow to load. */
export function mapLimited<T, R>(items: T[], atOnce: number, work: (item: T) => Promise<R>): Promise<R[]> {
  const limit = items.length > atOnce ? pLimit().default(atOnce) : undefined
  return Promise.all(items.map((item) => (limit ? limit(work, item) : work(item))))
}
