import { pathPattern } from '../conditions/path-pattern.js';
import { readRegexes, regex } from '../conditions/regex.js';
import { required } from '../conditions/require.js';
const FILE_TOOLS = ['write', 'edit'];
const TOOLS_BY_FIELD = {
    command: ['bash'],
    file_path: FILE_TOOLS,
    content: FILE_TOOLS,
    new_text: FILE_TOOLS,
    new_string: FILE_TOOLS,
};
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const OPERATORS = {
    regex_match: (pattern) => `(?i:${pattern.replace(/^\(\?i\)/, '')})`,
    contains: literal,
    not_contains: (text) => `^(?![^]*${literal(text)})`,
    equals: (text) => `^${literal(text)}$`,
    starts_with: (text) => `^${literal(text)}`,
    ends_with: (text) => `${literal(text)}$`,
};
export const isHookify = ({ text }) => /^(?:pattern|conditions)[ \t]*:/m.test(text) &&
    /^event[ \t]*:[ \t"']*(?:bash|file|stop|prompt|all)\b/m.test(text) &&
    !/^condition[ \t]*:/m.test(text);
function readLines({ text, line: first }) {
    const [keys, clauses] = [new Map(), []];
    for (const [offset, row] of text.split('\n').entries()) {
        const [, indent, dash, rest = ''] = /^(\s*)(- )?(.*)$/s.exec(row) ?? [];
        const line = first + offset;
        if (dash)
            clauses.push({ field: '', operator: 'regex_match', line });
        for (const part of dash ? rest.split(/,\s*(?=(?:field|operator|pattern):)/) : [rest]) {
            const [, key, written = ''] = /^(\w+)\s*:(.*)$/s.exec(part.trim()) ?? [];
            const value = written.trim().replace(/^(["'])(.*)\1$/s, '$2');
            if (key && !indent && !dash)
                keys.set(key, { value, line });
            else if (key === 'field' || key === 'operator' || key === 'pattern')
                Object.assign(clauses.at(-1) ?? {}, { [key]: value });
        }
    }
    return { keys, clauses };
}
/** All of a rule's clauses on one text must hold. */
function patternOf(clauses) {
    const patterns = clauses.map(({ operator, pattern = '' }) => OPERATORS[operator]?.(pattern) ?? '');
    return patterns.length === 1
        ? (patterns[0] ?? '')
        : `^${patterns.map((pattern) => `(?=[^]*?${pattern})`).join('')}`;
}
/** The rule's stream half. If some part cannot be honoured, it says which and gives nothing. */
export function readHookify(section, report) {
    const { keys, clauses: listed } = readLines(section);
    const [event = 'all', matcher = '*', bare] = [
        keys.get('event')?.value,
        keys.get('tool_matcher')?.value,
        keys.get('pattern'),
    ];
    const refuse = (line = section.line, why = '') => void report('warning', line, `This hookify rule is not used: ${why}`);
    if (event === 'stop' || event === 'prompt')
        return refuse(keys.get('event')?.line, `there is no event ${event} here. For work that must be done before the end, use requireCommand.`);
    const field = event === 'bash' ? 'command' : 'content';
    const clauses = listed.length > 0 || !bare
        ? listed
        : [{ field, operator: 'regex_match', pattern: bare.value, line: bare.line }];
    const odd = clauses.find((one) => !Object.hasOwn(TOOLS_BY_FIELD, one.field) || !Object.hasOwn(OPERATORS, one.operator) || !one.pattern);
    if (odd)
        return refuse(odd.line, `its condition on "${odd.field}", by ${odd.operator}, cannot be judged here.`);
    const tools = (event === 'bash' ? ['bash'] : event === 'file' ? FILE_TOOLS : ['bash', ...FILE_TOOLS])
        .filter((tool) => clauses.every((clause) => TOOLS_BY_FIELD[clause.field]?.includes(tool)))
        .filter((tool) => matcher === '*' || matcher.toLowerCase().includes(tool));
    if (clauses.length === 0 || tools.length === 0)
        return refuse(section.line, 'it has no pattern that could match a command or a change.');
    const onText = clauses.filter((clause) => clause.field !== 'file_path');
    const isNegative = ({ operator }) => operator === 'not_contains';
    // In a file, what must be absent is an "unless", so that each match of the rest is found where it stands.
    const unless = !tools.includes('bash') && !onText.every(isNegative) ? onText.filter(isNegative) : [];
    const parts = [
        { kind: regex.name, own: onText.filter((clause) => !unless.includes(clause)) },
        { kind: pathPattern.name, own: clauses.filter((clause) => clause.field === 'file_path') },
    ].filter(({ own }) => own.length > 0);
    const conditions = parts.flatMap(({ kind, own }) => {
        const text = patternOf(own);
        return readRegexes([{ type: 'text', text, raw: text, quoted: true, line: own[0]?.line ?? section.line }], report).map((one) => ({ ...one, kind }));
    });
    if (conditions.length < parts.length)
        return undefined;
    for (const { pattern = '', line } of unless) {
        const patterns = [{ kind: regex.name, value: literal(pattern), text: pattern, line }];
        conditions.push({
            kind: required.name,
            value: { patterns, queries: [] },
            text: `require: ${pattern}`,
            line,
        });
    }
    const { value: action = 'warn', line } = keys.get('action') ?? {};
    if (action !== 'warn' && action !== 'block')
        report('warning', line ?? section.line, `hookify has no action ${action}, so the rule only reminds.`);
    return {
        conditions,
        hasTrigger: parts[0]?.kind === regex.name,
        scopes: tools.map((tool) => ({ source: 'tool', tool })),
        ...(action === 'block' ? { action } : { action: 'remind', repeatMode: 'per-turn' }),
        namesAction: keys.has('action'),
        redact: false,
        // A condition on the path alone is about the act of writing, not about a file that is there.
        isScanned: parts[0]?.kind === regex.name,
        examples: [],
    };
}
/** The keys that mean the same here, on their own lines. */
export const withoutHookifyKeys = (section) => ({
    ...section,
    text: section.text.replace(/^(?!(?:name|enabled|description)\s*:).*/gm, ''),
});
