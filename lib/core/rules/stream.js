import { readConditions, readQueries } from './conditions.js';
import { readExamples } from './examples.js';
import { toData } from '../header/value.js';
import { INTERRUPT_MODES, REPEAT_MODES } from './rule.js';
import { readScopes } from './scopes.js';
const CONDITION_KEYS = ['condition', 'astCondition'];
/** The stream half of a header, if it names any condition. */
export function readStream(header, checkAst) {
    const given = CONDITION_KEYS.filter((key) => header.all(key).some((value) => value.type !== 'list' || value.items.length > 0));
    // Other tools use `when` for a sentence, so only a mapping counts.
    const when = header
        .all('when')
        .flatMap((value) => (value.type === 'mapping' ? value.fields : []))
        .map(({ key, line, value }) => ({ value: key, line, argument: toData(value) }));
    if (given.length === 0 && when.length === 0) {
        const line = CONDITION_KEYS.map((key) => header.lineOf(key)).find(Boolean);
        const strayLine = header.lineOf('interruptMode') ?? header.lineOf('repeatMode');
        if (line)
            header.report('warning', line, 'The condition is empty, so this is no stream rule. Give it a pattern.');
        else if (strayLine)
            header.report('warning', strayLine, 'This key does nothing without a condition. Add one.');
        return undefined;
    }
    return {
        ...readConditions(header),
        queries: readQueries(header, checkAst),
        when,
        hasOnlyWhen: given.length === 0,
        scopes: readScopes(header),
        interruptMode: header.choice('interruptMode', INTERRUPT_MODES),
        repeatMode: header.choice('repeatMode', REPEAT_MODES),
        repeatGap: header.count('repeatGap'),
        // A mistyped value must not let a secret be quoted.
        redact: header.flag('redact') ?? header.text('redact') !== undefined,
        examples: readExamples(header),
    };
}
