const MAX_BRACE_WORDS = 256;
const asLiteral = (text) => text.replace(/[\\*?[\]{}()!+@|]/g, '\\$&');
function pieceOf(part, variables) {
    if (part.type === 'Glob')
        return { value: part.text, isGlob: true };
    if ('value' in part)
        return { value: part.value };
    if (part.type === 'DoubleQuoted' || part.type === 'LocaleString')
        return join(part.parts.map((one) => pieceOf(one, variables)));
    const value = variables.get(/^\$(\w+)$|^\$\{(\w+)\}$/.exec(part.text)?.slice(1).join('') ?? '');
    return value === undefined ? { value: part.text, isOpen: true } : { value };
}
function join(pieces) {
    const isPattern = pieces.some(({ isGlob }) => isGlob);
    return {
        value: pieces.map(({ value }) => value).join(''),
        isOpen: pieces.some(({ isOpen }) => isOpen),
        pattern: isPattern
            ? pieces.map(({ value, isGlob }) => (isGlob ? value : asLiteral(value))).join('')
            : undefined,
    };
}
/** A word that stays one, as an assignment's value does. */
export const wordOf = ({ value, parts }, variables) => parts ? join(parts.map((part) => pieceOf(part, variables))) : { value };
/** The words that one becomes, after `{a,b}` and after the split of a variable outside quotes. */
export function wordsOf(written, variables) {
    const { parts = [] } = written;
    const [only, second] = parts;
    if (only?.type.endsWith('Expansion') && only.type !== 'BraceExpansion' && !second) {
        const word = wordOf(written, variables);
        return word.isOpen ? [word] : (word.value.match(/\S+/g) ?? []).map((value) => ({ value }));
    }
    if (!parts.some(({ type }) => type === 'BraceExpansion'))
        return [wordOf(written, variables)];
    let readings = [[]];
    for (const part of parts) {
        const listed = part.type === 'BraceExpansion' ? /^\{([\w./@+-]*(?:,[\w./@+-]*)+)\}$/.exec(part.text)?.[1] : undefined;
        const choices = listed?.split(',').map((value) => ({ value })) ?? [pieceOf(part, variables)];
        if (readings.length * choices.length > MAX_BRACE_WORDS)
            return [wordOf(written, variables)];
        readings = readings.flatMap((pieces) => choices.map((choice) => [...pieces, choice]));
    }
    return readings.map(join);
}
function hereDocument({ operator, delimiter, body }, variables) {
    const unescaped = () => body.text.replace(/\\\n|\\([$`\\])/g, '$1');
    const word = body.parts
        ? join(body.parts.map((part) => pieceOf(part, variables)))
        : { value: delimiter?.quoted ? body.text : unescaped() };
    return operator === '<<-' ? { ...word, value: word.value.replace(/^\t+/gm, '') } : word;
}
export function redirectsOf(written, variables) {
    const redirects = [];
    let input;
    for (const one of written) {
        // A text with an expansion in it is kept as written: most of it is known, and the file is compared afterwards.
        if (one.type === 'HereDoc')
            input = hereDocument(one, variables).value;
        else if (one.target && one.type === 'HereString')
            input = `${wordOf(one.target, variables).value}\n`;
        else if (one.target && !(one.operator.endsWith('&') && /^\d*-?$/.test(one.target.value))) {
            const does = one.operator.startsWith('<') ? 'read' : one.operator.endsWith('>>') ? 'append' : 'write';
            const descriptor = one.descriptor?.type === 'FileDescriptor' ? one.descriptor.value : 1;
            redirects.push({
                does,
                file: wordOf(one.target, variables),
                takesOutput: does !== 'read' && descriptor === 1,
            });
        }
    }
    return { redirects, input };
}
