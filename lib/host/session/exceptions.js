import { exceptionsIn, keyOfException, mayHaveException, } from '../../core/events/exceptions.js';
import { actionOf } from '../../core/judge/policy.js';
import { isStreamRule } from '../../core/rules/rule.js';
import { parseArguments } from '../../core/tools/arguments.js';
import { actsOf } from '../../core/tools/index.js';
import { isOurs, textOf } from './messages.js';
/** Whether any rule that `isMeant` picks takes only the user's exceptions. */
export const isStrict = ({ rules }, { ttsr }, isMeant) => rules?.rules.some((rule) => isMeant(rule) && isStreamRule(rule) && ['block', 'ask'].includes(actionOf(rule, 'tool', ttsr))) ?? false;
/** One that is recalled from a command line has the rest of that line after its reason. */
const wasPlanted = ({ worklog }, key) => [...worklog.planted].some((planted) => planted.startsWith(key));
export const exceptionsFor = (state, config) => ({
    counts: ({ path }, exception, isAdded) => !(isAdded || wasPlanted(state, keyOfException(exception))) ||
        !isStrict(state, config, (rule) => rule.path === path),
});
/** A session that is resumed or forked knows the model's exceptions from its calls, our notices, and its parent. */
export function recallPlanted({ agent, worklog }, forkedFrom) {
    const texts = agent.session
        .deriveMessages()
        .flatMap((message) => [
        ...(isOurs(message) && textOf(message).startsWith('<system-reminder>\nYou added')
            ? [textOf(message)]
            : []),
        ...message.content.flatMap((block) => block.type === 'tool-call' && mayHaveException(block.arguments)
            ? actsOf(block.name, parseArguments(block.arguments)).map(({ text }) => text)
            : []),
    ]);
    for (const key of [
        ...texts.flatMap((text) => exceptionsIn(text)).map(keyOfException),
        ...(forkedFrom?.worklog.planted ?? []),
    ])
        worklog.planted.add(key);
}
