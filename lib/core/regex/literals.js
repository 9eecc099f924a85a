import { maxLength } from './tree.js';
const MAX_WORDS = 32;
const MAX_WORD_LENGTH = 12;
/** Above this many expected hits per character, waking a pattern costs more than leaving it awake. */
const MAX_FREQUENCY = 0.4;
/** Maps a code unit to ASCII, ignoring case. Other scripts share the capitals' slots: a collision only wakes a pattern. */
export function fold(unit) {
    if (unit < 128)
        return unit >= 65 && unit <= 90 ? unit + 32 : unit;
    return unit === 0x17f ? 115 : unit === 0x212a ? 107 : 65 + (unit % 26);
}
/** A rough chance of meeting each folded character in code or prose. */
const CHANCE = Float64Array.from({ length: 128 }, (_, symbol) => symbol === 32 ? 0.4 : symbol >= 97 && symbol <= 122 ? 0.15 : symbol >= 65 && symbol <= 90 ? 0.002 : 0.04);
function candidate(words, reach, lead) {
    let frequency = 0;
    for (const word of words) {
        let chance = 1;
        for (let at = 0; at < word.length; at++)
            chance *= CHANCE[word.charCodeAt(at)] ?? 1;
        frequency += chance;
    }
    return { words, reach, lead, frequency };
}
/** The rarer of two. Having no bound on the reach counts against one, since the search must look back for where to start. */
function better(a, b) {
    if (!a || !b)
        return a ?? b;
    const cost = ({ frequency, reach }) => (reach === Infinity ? frequency * 20 + 1e-6 : frequency);
    return cost(b) < cost(a) ? b : a;
}
const spellings = new WeakMap();
function spell({ members, flags }) {
    if (!members)
        return {};
    const words = new Set();
    for (const code of members) {
        const text = String.fromCodePoint(code);
        if (flags.ignoreCase && code >= 128 && (text.toLowerCase() !== text || text.toUpperCase() !== text))
            return {};
        words.add(String.fromCharCode(fold(text.charCodeAt(0))) +
            (code > 0xffff ? String.fromCharCode(fold(text.charCodeAt(1))) : ''));
    }
    return words.size <= MAX_WORDS ? { whole: [...words] } : {};
}
const bestOf = (tree, { whole, best }) => better(best, whole && candidate(whole, maxLength(tree), () => [tree]));
function summarizeSequence(items) {
    let best;
    let run = [''];
    let unbroken = true;
    let offset = 0;
    for (const [index, item] of items.entries()) {
        const { whole, best: inner } = summarize(item);
        const before = () => items.slice(0, index);
        if (inner)
            best = better(best, {
                ...inner,
                reach: offset + inner.reach,
                lead: () => [...before(), ...inner.lead()],
            });
        if (whole && run.length * whole.length <= MAX_WORDS && (run[0] ?? '').length < MAX_WORD_LENGTH) {
            run =
                whole.length === 1
                    ? run.map((word) => word + whole[0])
                    : run.flatMap((word) => whole.map((end) => word + end));
        }
        else {
            best = better(best, candidate(run, offset, before));
            run = whole ?? [''];
            unbroken = false;
        }
        offset += maxLength(item);
    }
    return unbroken
        ? { whole: run, best }
        : {
            best: better(best, candidate(run, offset, () => items)),
        };
}
function summarizeChoice(options) {
    const inner = options.map(summarize);
    const whole = inner.every((summary) => summary.whole)
        ? inner.flatMap((summary) => summary.whole ?? [])
        : undefined;
    if (whole && whole.length <= MAX_WORDS)
        return { whole };
    const words = [];
    const leads = [];
    let reach = 0;
    for (const [index, option] of options.entries()) {
        const best = bestOf(option, inner[index] ?? {});
        if (!best)
            return {};
        words.push(...best.words);
        leads.push(best.lead);
        reach = Math.max(reach, best.reach);
    }
    return { best: candidate(words, reach, () => leads.flatMap((lead) => lead())) };
}
function summarize(tree) {
    switch (tree.type) {
        case 'char': {
            let summary = spellings.get(tree.set);
            if (!summary)
                spellings.set(tree.set, (summary = spell(tree.set)));
            return summary;
        }
        case 'sequence':
            return summarizeSequence(tree.items);
        case 'choice':
            return summarizeChoice(tree.options);
        case 'group':
            return summarize(tree.body);
        case 'repeat': {
            if (tree.min > 0)
                return { best: bestOf(tree.body, summarize(tree.body)) };
            const whole = tree.max === 1 ? summarize(tree.body).whole : undefined;
            return whole ? { whole: ['', ...whole] } : {};
        }
        case 'backreference':
            return {};
        default:
            return { whole: [''] };
    }
}
/** The words that a pattern can sleep until, if it has rare enough ones. */
export function requiredLiterals(tree) {
    const best = bestOf(tree, summarize(tree));
    return best && best.frequency <= MAX_FREQUENCY ? best : undefined;
}
