/** A model must not be able to excuse itself from a rule that blocks or asks. */
import type { Config } from '../../core/config.ts'
import {
  type ExceptionPolicy,
  exceptionsIn,
  keyOfException,
  mayHaveException,
} from '../../core/events/exceptions.ts'
import { actionOf } from '../../core/judge/policy.ts'
import { isStreamRule } from '../../core/rules/rule.ts'
import { parseArguments } from '../../core/tools/arguments.ts'
import { actsOf } from '../../core/tools/index.ts'
import type { SessionState } from './sessions.ts'

/** Whether any rule that `isMeant` picks takes only the user's exceptions. */
export const isStrict = (
  { rules }: SessionState,
  { ttsr }: Config,
  isMeant: (rule: { name: string; path: string }) => boolean,
): boolean =>
  rules?.rules.some(
    (rule) => isMeant(rule) && isStreamRule(rule) && ['block', 'ask'].includes(actionOf(rule, 'tool', ttsr)),
  ) ?? false

/** One that is recalled from a command line has the rest of that line after its reason. */
const wasPlanted = ({ worklog }: SessionState, key: string): boolean =>
  [...worklog.planted].some((planted) => planted.startsWith(key))

export const exceptionsFor = (state: SessionState, config: Config): ExceptionPolicy => ({
  counts: ({ path }, exception, isAdded) =>
    !(isAdded || wasPlanted(state, keyOfException(exception))) ||
    !isStrict(state, config, (rule) => rule.path === path),
})

/** In a session that is resumed or forked, the calls that it holds are all that shows which the model wrote. */
export function recallPlanted({ agent, worklog }: SessionState): void {
  for (const block of agent.session.deriveMessages().flatMap(({ content }) => content)) {
    if (block.type !== 'tool-call' || !mayHaveException(block.arguments)) continue
    for (const { text } of actsOf(block.name, parseArguments(block.arguments)))
      for (const exception of exceptionsIn(text)) worklog.planted.add(keyOfException(exception))
  }
}
