import { readFileSync } from 'node:fs';
let rules;
/** The files of rules/, which the build has parsed so that no session has to. */
export function builtinRules() {
    return (rules ??= JSON.parse(readFileSync(new URL('../../lib/builtin-rules.json', import.meta.url), 'utf8')));
}
