/** A model must not be able to excuse itself from a rule that blocks or asks. */
import type { Config } from '../../core/config.ts'
import {
  type ExceptionPolicy,
  exceptionsIn,
  keyOfException,
  mayHaveException,
} from '../../core/events/exceptions.ts'
import { actionOf, isStrictAction } from '../../core/judge/policy.ts'
import { isStreamRule } from '../../core/rules/rule.ts'
import { parseArguments } from '../../core/tools/tool.ts'
import { actsOf } from '../../core/tools/index.ts'
import { isOurs, textOf } from './messages.ts'
import type { SessionState } from './sessions.ts'

/** Whether any rule that `isMeant` picks takes only the user's exceptions. */
export const isStrict = (
  { rules }: SessionState,
  { ttsr }: Config,
  isMeant: (rule: { name: string; path: string }) => boolean,
): boolean =>
  rules?.rules.some(
    (rule) => isMeant(rule) && isStreamRule(rule) && isStrictAction(actionOf(rule, 'tool', ttsr)),
  ) ?? false

/** By prefix, since an exception that is recalled from a command line has the rest of that line after its reason. */
const wasPlanted = ({ worklog }: SessionState, key: string): boolean =>
  [...worklog.planted].some((planted) => planted.startsWith(key))

export const exceptionsFor = (state: SessionState, config: Config): ExceptionPolicy => ({
  counts: ({ path }, exception, isAdded) =>
    !(isAdded || wasPlanted(state, keyOfException(exception))) ||
    !isStrict(state, config, (rule) => rule.path === path),
})

/** A session that is resumed or forked knows the model's exceptions from its calls, our notices, and its parent. */
export function recallPlanted({ agent, worklog }: SessionState, forkedFrom?: SessionState): void {
  const texts = agent.session
    .deriveMessages()
    .flatMap((message) => [
      ...(isOurs(message) && textOf(message).startsWith('<system-reminder>\nYou added')
        ? [textOf(message)]
        : []),
      ...message.content.flatMap((block) =>
        block.type === 'tool-call' && mayHaveException(block.arguments)
          ? actsOf(block.name, parseArguments(block.arguments)).map(({ text }) => text)
          : [],
      ),
    ])
  for (const key of [
    ...texts.flatMap((text) => exceptionsIn(text)).map(keyOfException),
    ...(forkedFrom?.worklog.planted ?? []),
  ])
    worklog.planted.add(key)
}
