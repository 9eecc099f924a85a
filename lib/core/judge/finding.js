export const NO_HITS = [];
export const matchedText = ({ event, span, within = event.text ?? '' }) => span ? within.slice(span.start, span.end) : '';
export const problemOf = ({ path }, line, failure) => ({
    severity: 'error',
    path,
    line,
    message: `This condition could not be judged: ${failure}`,
});
export function byRule(items) {
    const groups = new Map();
    for (const item of items)
        if (!groups.get(item.rule)?.push(item))
            groups.set(item.rule, [item]);
    return groups;
}
