import type { Event } from '../events/event.ts'
import { type Condition, type ConditionKind, isMatch, type ConditionResult } from './kind.ts'
import { regex } from './regex.ts'

/** A regular expression on a file's path. Only hookify's files have one, so it has no key of its own. */
export const pathPattern: ConditionKind<string> = {
  name: 'path pattern',
  key: '',
  role: 'narrows',
  read: () => [],
  judges: ({ type }) => type === 'change',
  compile(all, toolkit) {
    const patterns = regex.compile(all, toolkit)
    async function test(event: Event, conditions: Condition<string>[]): Promise<ConditionResult[]> {
      const [path] = event.paths
      // Such patterns are written for an absolute path.
      const [found] =
        path === undefined
          ? []
          : await patterns.test({ ...event, text: `/${path}`, json: undefined }, conditions)
      return !found ? [] : isMatch(found) ? [{ condition: found.condition, isNew: true }] : [found]
    }
    return { test }
  },
}
