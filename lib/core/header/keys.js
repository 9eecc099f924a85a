import { squash } from '../near-miss.js';
/** Each header key, with the other names that people and tools give it. */
const SPELLINGS = {
    name: [],
    description: [],
    enabled: [],
    alwaysApply: [],
    trigger: [],
    agents: [],
    globs: ['glob', 'paths', 'applyTo'],
    condition: ['ttsr_trigger'],
    astCondition: [],
    when: [],
    scope: [],
    interruptMode: [],
    repeatMode: ['repeat_policy'],
    repeatGap: ['gap_turns'],
    redact: [],
    examples: [],
};
const NAMED = Object.entries(SPELLINGS).flatMap(([key, others]) => [key, ...others].map((name) => ({ name, key: key })));
const KEYS = new Map(NAMED.map(({ name, key }) => [squash(name), key]));
export const keyFor = (written) => KEYS.get(squash(written));
export const KEY_NAMES = NAMED.map(({ name }) => name);
