export const isHit = (finding) => finding.type !== 'unjudged';
export const NO_FINDINGS = Object.freeze([]);
export const conditionText = ({ value }) => typeof value === 'string' ? value : JSON.stringify(value);
export function problemOf({ rule, condition, reason }) {
    return {
        severity: 'error',
        path: rule.path,
        line: condition.line,
        message: `This condition could not be judged: ${reason}`,
    };
}
/** The hits of a new text, less those whose matched string the old text had as often. */
export function newSince(old, current) {
    const keyOf = (hit) => `${hit.type} ${conditionText(hit.condition)}\0${hit.text}`;
    const allowances = new Map();
    for (const hit of old.filter(isHit)) {
        const counts = allowances.get(hit.rule) ?? new Map();
        allowances.set(hit.rule, counts.set(keyOf(hit), (counts.get(keyOf(hit)) ?? 0) + 1));
    }
    const unjudged = old.filter((finding) => !isHit(finding));
    return current.flatMap((finding) => {
        if (!isHit(finding))
            return [finding];
        const unknown = unjudged.find((other) => other.rule === finding.rule && other.condition.value === finding.condition.value);
        if (unknown)
            return [unknown];
        const left = allowances.get(finding.rule)?.get(keyOf(finding)) ?? 0;
        allowances.get(finding.rule)?.set(keyOf(finding), left - 1);
        return left > 0 ? [] : [finding];
    });
}
