import { exceptionsIn, keyOfException, mayHaveException, } from '../../core/events/exceptions.js';
import { actionOf } from '../../core/judge/policy.js';
import { isStreamRule } from '../../core/rules/rule.js';
import { parseArguments } from '../../core/tools/arguments.js';
import { actsOf } from '../../core/tools/index.js';
/** Whether any rule that `isMeant` picks takes only the user's exceptions. */
export const isStrict = ({ rules }, { ttsr }, isMeant) => rules?.rules.some((rule) => isMeant(rule) && isStreamRule(rule) && ['block', 'ask'].includes(actionOf(rule, 'tool', ttsr))) ?? false;
/** One that is recalled from a command line has the rest of that line after its reason. */
const wasPlanted = ({ worklog }, key) => [...worklog.planted].some((planted) => planted.startsWith(key));
export const exceptionsFor = (state, config) => ({
    counts: ({ path }, exception, isAdded) => !(isAdded || wasPlanted(state, keyOfException(exception))) ||
        !isStrict(state, config, (rule) => rule.path === path),
});
/** In a session that is resumed or forked, the calls that it holds are all that shows which the model wrote. */
export function recallPlanted({ agent, worklog }) {
    for (const block of agent.session.deriveMessages().flatMap(({ content }) => content)) {
        if (block.type !== 'tool-call' || !mayHaveException(block.arguments))
            continue;
        for (const { text } of actsOf(block.name, parseArguments(block.arguments)))
            for (const exception of exceptionsIn(text))
                worklog.planted.add(keyOfException(exception));
    }
}
