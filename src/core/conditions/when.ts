import { message, WordedError } from '../../messages/index.ts'
import { Overdue, withDeadline } from '../deadline.ts'
import type { Event } from '../events/event.ts'
import { toData } from '../header/value.ts'
import { failureFrom } from '../problem.ts'
import type { Condition, ConditionKind, ConditionResult } from './kind.ts'

interface Custom {
  name: string
  argument: unknown
}

/** `when`: conditions that other plugins supply. All of them must hold. */
export const when: ConditionKind<Custom> = {
  name: 'when',
  key: 'when',
  nests: true,
  // Other tools use `when` for a sentence.
  accepts: (value) => value.type === 'mapping' && value.fields.length > 0,
  read: (values) =>
    values
      .flatMap((value) => (value.type === 'mapping' ? value.fields : []))
      .map(({ key, line, value }) => ({
        value: { name: key, argument: toData(value) },
        text: `when: ${key}`,
        line,
      })),
  role: 'narrows',
  compile(_conditions, { conditions: registered }) {
    const whyMissing = (name: string) =>
      registered ? message('conditionNotRegistered', name) : message('whenNeedsSession')

    async function ask(event: Event, condition: Condition<Custom>): Promise<ConditionResult[]> {
      const { source, tool, paths, written } = event
      const { name, argument } = condition.value
      async function holdsFor(text: string): Promise<boolean> {
        const test = registered?.get(name)
        if (!test) throw new WordedError(whyMissing(name))
        const input = { source, tool, path: paths[0], text }
        const holds: unknown = await withDeadline(() => test(input, structuredClone(argument)))
        if (typeof holds !== 'boolean') throw new WordedError(message('conditionGaveNoFlag', name))
        return holds
      }
      try {
        if (!(await holdsFor(event.text ?? ''))) return []
        // A custom condition does not say where it matched. If it holds for the call's own words, the call is to blame.
        return [{ condition, isNew: written === undefined || (await holdsFor(written)) }]
      } catch (error) {
        return [{ condition, failure: failureFrom(error), hung: error instanceof Overdue }]
      }
    }

    return {
      test: async (event, conditions) => (await Promise.all(conditions.map((one) => ask(event, one)))).flat(),
      obstacle: ({ value: { name } }) =>
        registered?.has(name)
          ? undefined
          : { severity: registered ? 'error' : 'warning', words: whyMissing(name) },
    }
  },
}
