/** The files that differ between two snapshots, such as `a.md (changed)`. */
export function changesBetween(before, after) {
    const contents = ({ rules, unread }) => new Map([...rules, ...unread].map((rule) => [rule.path, JSON.stringify(rule)]));
    const [old, current] = [contents(before), contents(after)];
    return [...new Set([...old.keys(), ...current.keys()])]
        .filter((path) => old.get(path) !== current.get(path))
        .map((path) => `${path} (${!old.has(path) ? 'new' : current.has(path) ? 'changed' : 'deleted'})`);
}
