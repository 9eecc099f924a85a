import { reasonOf } from '../../problem.js';
import { ERROR_NODES } from './parser.js';
class NotThisLanguage extends Error {
}
const isRecord = (value) => typeof value === 'object' && value !== null;
function lacksBracket(node) {
    return node.isLeaf()
        ? node.text() === '' && /^[)\]}]$/.test(String(node.kind()))
        : node.children().some(lacksBracket);
}
/** ast-grep takes `foo(((` without complaint and never matches it, so patterns are parsed here first. */
function parseCleanly(parser, language, code) {
    const { expando } = language;
    const root = parser.parse(language, (language.opening ?? '') +
        code.replace(/\$+(?=[A-Z_])|\$\$\$/g, (dollars) => expando.repeat(dollars.length)));
    const onlyMetavariables = new RegExp(`^(?:[${expando}]+[A-Z_\\d]*[\\s,;]*)+$`);
    const clean = root
        .findAll(ERROR_NODES)
        .every((node) => node.text().length < 40 && onlyMetavariables.test(node.text()));
    return clean && !lacksBracket(root) ? root : undefined;
}
/** Where an expression cannot stand alone, it is given with its `;`, and the node that spans just the pattern is picked. */
function inStatement(parser, language, pattern, statement) {
    const { opening = '' } = language;
    let node = parseCleanly(parser, language, statement);
    let selector;
    for (; node; node = node
        .children()
        .find((child) => child.isNamed() &&
        child.range().start.index <= opening.length &&
        child.range().end.index >= opening.length + pattern.length))
        selector = String(node.kind());
    return { pattern: { context: opening + statement, selector } };
}
function readPattern(parser, language, pattern) {
    // Any text at all is valid HTML.
    if (language.name === 'Html' && !pattern.startsWith('<'))
        throw new NotThisLanguage();
    if (language.inContext) {
        const { wrapper, selector } = language.inContext;
        const context = wrapper.join(pattern);
        const node = parseCleanly(parser, language, context)?.find({ rule: { kind: selector } });
        if (node?.text().length === pattern.length)
            return { pattern: { context, selector } };
    }
    // In `{ $$$BEFORE for … }` the grammar misses a line break, and ast-grep does not.
    const readings = [
        pattern,
        ...language.completions.map((ending) => pattern + ending),
        pattern.replace(/\$\$\$\w*(?= +\w)/g, '$&\n'),
    ];
    const reading = readings.find((code) => parseCleanly(parser, language, code));
    if (reading === undefined)
        throw new NotThisLanguage();
    return reading === `${pattern};` || language.opening
        ? inStatement(parser, language, pattern, reading)
        : { pattern };
}
/** The query as ast-grep takes it for one language. Throws if it means nothing there. */
export function configFor(parser, language, query) {
    function adapt(part) {
        if (Array.isArray(part))
            return part.map(adapt);
        if (!isRecord(part))
            return part;
        const adapted = Object.fromEntries(Object.entries(part).map(([key, value]) => [key, key === 'any' ? adaptAny(value) : adapt(value)]));
        return typeof part.pattern === 'string'
            ? { ...adapted, ...readPattern(parser, language, part.pattern.trim()) }
            : adapted;
    }
    /** Alternatives may be in different languages, as the entries of the list may. */
    function adaptAny(options) {
        if (!Array.isArray(options))
            return options;
        const usable = options.flatMap((option) => {
            try {
                return [adapt(option)];
            }
            catch (error) {
                if (error instanceof NotThisLanguage)
                    return [];
                throw error;
            }
        });
        if (usable.length === 0)
            throw new NotThisLanguage();
        return usable;
    }
    const written = typeof query === 'string' ? { rule: { pattern: query } } : 'rule' in query ? query : { rule: query };
    const config = adapt(written);
    // ast-grep checks a query only when it runs one.
    parser.parse(language, '').find(config);
    return config;
}
/** Why a query is broken, if it is so in each of these languages. */
export function queryProblem(parser, query, languages) {
    let complaint;
    for (const language of languages) {
        try {
            configFor(parser, language, query);
            return undefined;
        }
        catch (error) {
            if (!(error instanceof NotThisLanguage))
                complaint ??= reasonOf(error).split('|->').at(-1)?.replace(/\s+/g, ' ').trim();
        }
    }
    return (complaint ??
        'it is not valid code in any language that the rule covers. Write one whole expression or statement.');
}
