import { isHit } from '../match/finding.js';
import { waitsForEnd } from '../match/when.js';
import { findAll } from '../match/whole-text.js';
import { lineAt } from '../text.js';
import { excerpt, locator, visibleStart } from './excerpt.js';
/** In scope for rules on `write` and for rules on `edit`, and parsed as a whole file. */
const WRITE_OR_EDIT = { source: 'tool', tool: 'edit', action: 'write' };
/** Every match in one file, in order. Rules with `when` are left out: no plugin is there to judge them. */
export async function scanFile(matcher, path, text) {
    const findings = (await findAll(matcher, WRITE_OR_EDIT, [path], text)).filter((finding) => !waitsForEnd(finding));
    const locate = locator(text);
    const secretLines = new Set();
    const places = new Set();
    const matches = findings
        .filter(isHit)
        .map((hit) => ({ hit, start: hit.type === 'glob' ? 0 : visibleStart(hit) }))
        .sort((a, b) => a.start - b.start)
        .map(({ hit, start }) => {
        const { line, column } = locate(start);
        const matched = hit.type === 'glob' ? text : text.slice(start, hit.end);
        const endLine = line + lineAt(matched, matched.length - 1) - 1;
        if (hit.rule.stream.redact)
            for (let secret = line; secret <= endLine; secret++)
                secretLines.add(secret);
        return {
            hit,
            line,
            column,
            endLine,
            excerpt: () => (hit.type === 'glob' || secretLines.has(line) ? [] : excerpt(text, start, hit.end)),
        };
    })
        // Two conditions of one rule may find the same thing.
        .filter(({ hit, line, column }) => places.size < places.add(`${line}:${column} ${hit.rule.path}`).size);
    return { matches, unjudged: findings.filter((finding) => !isHit(finding)) };
}
