import { byteLength, clip, counted } from '../text.js';
import { fitFrames, renderFrame, wrap } from './frames.js';
const MAX_FILE_NAME = 200;
/** Kept free for the note on rules that do not fit. */
const NOTE_BYTES = 400;
const LEADS = {
    read: (file) => `This rule applies to ${file} and files like it.`,
    pause: (file) => `The harness paused your reply, because this rule applies to ${file} and you had not seen it. ` +
        'Nothing in that reply was run. Go on, with the rule in mind.',
    deny: (file) => `This rule applies to ${file} and you had not seen it, so the call did not run. Make it again, with the rule in mind.`,
};
const namesOf = (rules) => rules.map(({ name }) => name).join(', ');
/** As many of `rules` as fit in what is left of `maxBytes`. With nothing spent yet, the first is cut to fit. */
export function renderPathRules(occasion, rules, path, { maxBytes, spent }) {
    const file = clip(path, MAX_FILE_NAME);
    const room = maxBytes - Math.min(NOTE_BYTES, maxBytes / 2);
    const lead = LEADS[occasion](file);
    const frames = rules.map((rule) => renderFrame({ tag: 'system-reminder', reason: 'path_match', rule, lead }, room));
    const { text, count } = fitFrames(frames, room - spent, spent === 0 ? 1 : 0);
    const given = rules.slice(0, count);
    const summary = `Path ${count === 1 ? 'rule' : 'rules'} ${namesOf(given)} for ${file}`;
    return { text, summary, given, bytes: byteLength(text) };
}
export function renderLeftOut(rules, maxBytes) {
    const text = `These rules apply too, but are over the size budget. Read them with the \`rule\` tool: ${namesOf(rules)}.`;
    return {
        text: wrap('system-reminder', '', text, Math.min(NOTE_BYTES, maxBytes / 2)),
        summary: `${counted(rules.length, 'path rule')} not sent, as this turn's are over maxBytes (${maxBytes}): ${namesOf(rules)}`,
    };
}
/** The result of a call that was denied. The rules themselves follow it in a message. */
export const pathDenial = (rules) => `The call did not run, because you had not seen ${clip(namesOf(rules), MAX_FILE_NAME)}, which the user has for this file. ` +
    'Read that below, then make the call again.';
