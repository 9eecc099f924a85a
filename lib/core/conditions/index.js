/**
 * A condition says when a rule is broken. Each kind is one file, which reads its header key into conditions
 * and tests those on an event. It knows nothing of scopes, of other kinds, or of what happens on a match.
 * To add a kind, write that file and add it to `KINDS`.
 */
import { ast } from './ast/index.js';
import { command } from './command.js';
import { glob } from './glob.js';
import { pathPattern } from './path-pattern.js';
import { protect } from './protect.js';
import { question } from './question.js';
import { regex } from './regex.js';
import { required } from './require.js';
import { requireChange } from './require-change.js';
import { requireCommand } from './require-command.js';
import { when } from './when.js';
export const KINDS = [
    regex,
    glob,
    ast,
    command,
    protect,
    pathPattern,
    required,
    when,
    question,
    requireCommand,
    requireChange,
];
export function kindOf({ kind }) {
    const found = KINDS.find(({ name }) => name === kind);
    if (!found)
        throw new TypeError(`There is no kind of condition named ${kind}.`);
    return found;
}
