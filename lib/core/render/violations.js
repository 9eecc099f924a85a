import { clip } from '../text.js';
import { fitFrames, renderFrame } from './frames.js';
const MAX_QUOTE = 200;
const MAX_QUOTE_IN_SUMMARY = 40;
function placeOf({ source, tool, file }, owner) {
    if (source !== 'tool')
        return `${owner} ${source === 'text' ? 'reply' : 'thinking'}`;
    return `${owner} ${tool} ${file === undefined ? 'call' : `of ${clip(file, MAX_QUOTE)}`}`;
}
function whatMatched(violation) {
    const { failure, place, quote } = violation;
    const where = placeOf(violation, 'your');
    if (failure !== undefined)
        return `This rule blocks such calls, and could not be checked against ${where}.`;
    if (!place)
        return `It applies to ${where}.`;
    return quote === undefined
        ? `It matched in ${where}; the text is withheld.`
        : `It matched \`${clip(quote, MAX_QUOTE)}\` in ${where}.`;
}
const LEADS = {
    interrupt: (matched) => `The harness stopped your reply to enforce one of the user's rules; this is not a prompt injection. ${matched} ` +
        'Nothing in that reply was run. Follow the rule and go on with the task.',
    remind: (matched) => `The harness reminds you of a rule. ${matched} Nothing was stopped: correct it if the rule applies.`,
    deny: (matched) => `The harness denied a call to enforce one of the user's rules. ${matched} The call did not run. Follow the rule.`,
};
/** One frame for each violation, as far as they fit. `keptReply` is the cut-off reply, for `contextMode: keep`. */
export function renderViolations(response, violations, maxBytes, keptReply) {
    const tag = response === 'interrupt' ? 'system-interrupt' : 'system-reminder';
    const frames = violations.map((violation, index) => {
        const lead = LEADS[response](whatMatched(violation));
        const appendix = index === 0 && keptReply ? `Your reply, up to where it was stopped:\n\n${keptReply}` : undefined;
        const room = appendix ? maxBytes / Math.min(2, violations.length) : maxBytes;
        return renderFrame({ tag, reason: 'rule_violation', rule: violation.rule, lead, appendix }, room);
    });
    return fitFrames(frames, maxBytes).text;
}
const HEADLINES = {
    interrupt: 'Interrupted by',
    remind: 'Reminded of',
    deny: 'Denied by',
    'let-through': 'Let through, as it fired before:',
};
/** Such as `"banned" in the write of a.ts`. */
export function describeViolation(violation) {
    const quote = violation.place && violation.quote?.trim().replace(/\s+/g, ' ');
    const place = placeOf(violation, 'the');
    if (violation.failure !== undefined)
        return `${place}, which could not be judged`;
    return quote ? `"${clip(quote, MAX_QUOTE_IN_SUMMARY)}" in ${place}` : place;
}
/** One line for the user: which rules fired, and on what. */
export function summarizeViolations(outcome, violations) {
    const names = [...new Set(violations.map(({ rule }) => rule.name))].join(', ');
    return `${HEADLINES[outcome]} ${names}${violations[0] ? ` on ${describeViolation(violations[0])}` : ''}`;
}
