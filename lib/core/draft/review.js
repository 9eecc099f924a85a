import { kindOf } from '../conditions/index.js';
import { replay } from '../history/replay.js';
import { Rulebook } from '../judge/rulebook.js';
import { exampleProblems } from '../report/examples.js';
import { parseRule } from '../rules/parse.js';
import { isStreamRule } from '../rules/rule.js';
import { byteLength, clip } from '../text.js';
import { fileIn, slugOf, withName } from './file.js';
/** A rule on files or on work left undone rightly fires on every call or turn of its kind. */
const canBeTooWide = ({ stream }) => !stream.conditions.map(kindOf).some(({ role, needsGlobs }) => role !== undefined || needsGlobs);
const isOutput = (step) => step.type === 'call' || (step.type === 'reply' && step.text + step.thinking !== '');
function quoteErrors(problems, text) {
    const lines = text.split('\n');
    return problems
        .filter(({ severity }) => severity === 'error')
        .map(({ line, message }) => `${message} (${clip(lines[line - 1]?.trim() ?? '', 200)})`)
        .join(' ');
}
/** Tries a model's answer as a rule: on its own examples, then on all that the model has produced in this session. */
export async function reviewDraft(answer, { conversation, book, platform, maxFileBytes }) {
    const written = fileIn(answer);
    // The name may still gain a suffix.
    if (byteLength(written) + 64 > maxFileBytes || written.includes('\0'))
        return { reason: 'it is too long, or is not plain text.' };
    const slug = slugOf(parseRule('rule', written).rule.name);
    const text = withName(written, slug);
    const { rule, problems } = parseRule(slug, text, { parser: platform.parser });
    const options = { parser: platform.parser, root: book.root };
    // A session can ask a question, but no draft knows of another plugin's conditions.
    const alone = new Rulebook([rule], book.root, { ...options, conditions: new Map() });
    if (!isStreamRule(rule) || rule.name !== slug || alone.obstaclesTo(rule).length > 0) {
        const warnings = problems.map(({ message }) => ` ${message}`).join('');
        return {
            reason: `it is no stream rule. It needs a header between two --- lines, with one name and a condition, and then a body.${warnings}`,
        };
    }
    const errors = quoteErrors(problems, text) || quoteErrors(await exampleProblems(rule, options), text);
    if (errors)
        return { reason: errors };
    const sessions = [{ name: '', steps: conversation }];
    const [catches] = (await replay([rule], sessions, { ...options, book, maxSamples: Infinity })).rules;
    const [draft, outputs] = [{ slug, text, catches }, conversation.filter(isOutput).length];
    const { hits = 0, unjudged = 0, samples = [] } = catches ?? {};
    if (outputs > 0 && hits + unjudged === 0) {
        return {
            draft,
            reason: "it matches nothing in the agent's output. Check the condition, the scope and the globs against the mistake.",
        };
    }
    const [otherHits, others] = [hits - 1, outputs - 1];
    if (otherHits > 0 && otherHits * 2 >= others && canBeTooWide(rule)) {
        const sample = `, such as ${samples[0]?.text}`;
        return {
            reason: `it is too wide. Besides its latest hit, it fires on ${otherHits} of the agent's ${others} other replies and calls${sample}. Narrow it.`,
        };
    }
    return { draft };
}
