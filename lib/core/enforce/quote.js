import { findPatterns } from '../match/whole-text.js';
/** The text, if it is safe to quote: no pattern of a `redact` rule matches it, whatever that rule's scope. */
export async function quotable(matcher, text) {
    const secrets = matcher.patterns.flatMap(({ rule }, index) => (rule.stream.redact ? [index] : []));
    const findings = await findPatterns(matcher, { source: 'text' }, secrets, text);
    return findings.length > 0 ? undefined : text;
}
