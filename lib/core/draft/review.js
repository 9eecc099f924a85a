import { isMatch } from '../conditions/kind.js';
import { judgeAll } from '../judge/judge.js';
import { redact } from '../judge/redact.js';
import { Rulebook } from '../judge/rulebook.js';
import { exampleProblems } from '../report/examples.js';
import { parseRule } from '../rules/parse.js';
import { isStreamRule } from '../rules/rule.js';
import { byteLength, clip } from '../text.js';
import { fileIn, slugOf, withName } from './file.js';
import { eventsOfOutput } from './history.js';
function quoteErrors(problems, text) {
    const lines = text.split('\n');
    return problems
        .filter(({ severity }) => severity === 'error')
        .map(({ line, message }) => `${message} (${clip(lines[line - 1]?.trim() ?? '', 200)})`)
        .join(' ');
}
/** Tries a model's answer as a rule: on its own examples, then on all that the model has produced in this session. */
export async function reviewDraft(answer, { history, rules = [], root, cwd, platform, maxFileBytes }) {
    const written = fileIn(answer);
    // The name may still gain a suffix.
    if (byteLength(written) + 64 > maxFileBytes || written.includes('\0'))
        return { reason: 'it is too long, or is not plain text.' };
    const slug = slugOf(parseRule('rule', written).rule.name);
    const text = withName(written, slug);
    const { rule, problems } = parseRule(slug, text, { parser: platform.parser });
    const options = { parser: platform.parser, root };
    const book = new Rulebook([rule, ...rules.filter(({ stream }) => stream?.redact)], root, options);
    if (!isStreamRule(rule) || rule.name !== slug || book.obstaclesTo(rule).length > 0) {
        const warnings = problems.map(({ message }) => ` ${message}`).join('');
        return {
            reason: `it is no stream rule. It needs a header between two --- lines, with one name and a condition, and then a body.${warnings}`,
        };
    }
    const errors = quoteErrors(problems, text) || quoteErrors(await exampleProblems(rule, options), text);
    if (errors)
        return { reason: errors };
    const catches = [];
    for (const output of history) {
        const events = await eventsOfOutput(output, root, cwd);
        const findings = await judgeAll(book, events, () => (judged) => judged === rule);
        catches.push(...(await redact(book, findings.filter(isMatch).slice(0, 1), events)));
    }
    const draft = { slug, text, catches };
    if (history.length > 0 && catches.length === 0) {
        return {
            draft,
            reason: "it matches nothing in the agent's output. Check the condition, the scope and the globs against the mistake.",
        };
    }
    const [otherHits, others] = [catches.length - 1, history.length - 1];
    if (otherHits > 0 && otherHits * 2 >= others) {
        const sample = catches[0]?.quote ? `, such as "${clip(catches[0].quote, 80)}"` : '';
        return {
            reason: `it is too wide. Besides its latest hit, it fires on ${otherHits} of the agent's ${others} other replies and calls${sample}. Narrow it.`,
        };
    }
    return { draft };
}
