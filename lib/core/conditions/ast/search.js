import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { ERROR_NODES } from './parser.js';
import { configFor } from './queries.js';
/** A query cannot be paused, so the text's size is what bounds how long one holds the event loop. */
const MAX_AST_LENGTH = 1024 * 1024;
/** Asking a node about a query compiles the query. Past this many nodes, a pass over the tree is cheaper. */
const MAX_NODES_ASKED = 12;
const PARSES_IN_A_BLINK = 16 * 1024;
/** Names that a pattern calls or reaches into. A text without one of them need not be parsed for it. */
const wordsOf = (query) => typeof query === 'string' && !/\/[/*]|#|</.test(query)
    ? (query.match(/(?<![$\w])[A-Za-z_]\w*(?=\s*[(.!]\S)|(?<=\.)[A-Za-z_]\w*/g) ?? [])
    : [];
/** Runs ast-grep queries, each prepared once for each language. */
export class AstSearch {
    parser;
    words = new Map();
    configs = new Map();
    constructor(parser) {
        this.parser = parser;
    }
    /** Where each query matches. Throws if ast-grep cannot be loaded. */
    async find(queries, language, text, isFragment) {
        const found = new Map();
        const possible = queries.filter((query) => this.wordsOf(query).every((word) => text.includes(word)));
        if (possible.length === 0)
            return found;
        if (text.length > MAX_AST_LENGTH)
            throw new RangeError('the text is over the limit of 1 MiB for AST conditions');
        const parsing = this.parse(language, text, isFragment);
        const usable = possible.flatMap((query) => {
            const config = this.configOf(language, query);
            return config ? [{ query, config }] : [];
        });
        const { root, offset } = await parsing;
        // One pass for all the plain queries finds the few nodes that are worth asking about.
        const isPlain = (config) => Object.keys(config).length === 1;
        const plain = usable.map(({ config }) => config).filter(isPlain);
        const nodes = plain.length > 1 ? root.findAll({ rule: { any: plain.map(({ rule }) => rule) } }) : undefined;
        for (const { query, config } of usable) {
            const asksNodes = nodes !== undefined && nodes.length <= MAX_NODES_ASKED && isPlain(config);
            if (!asksNodes && text.length > PARSES_IN_A_BLINK)
                await yieldToEventLoop();
            const spans = (asksNodes ? nodes.filter((node) => node.matches(config)) : root.findAll(config))
                .map((node) => node.range())
                .map(({ start, end }) => ({
                start: start.index - offset,
                end: Math.min(text.length, end.index - offset),
            }))
                .filter(({ start }) => start >= 0 && start < text.length);
            if (spans.length > 0)
                found.set(query, spans);
        }
        return found;
    }
    wordsOf(query) {
        let words = this.words.get(query);
        if (!words)
            this.words.set(query, (words = wordsOf(query)));
        return words;
    }
    configOf(language, query) {
        const known = this.configs.get(language) ?? new Map();
        this.configs.set(language, known);
        if (!known.has(query)) {
            try {
                known.set(query, configFor(this.parser, language, query));
            }
            catch {
                // One list may mix languages.
                known.set(query, undefined);
            }
        }
        return known.get(query);
    }
    /** An edit's fragment, such as a lone method, may parse only inside the code that it came from. */
    async parse(language, text, isFragment) {
        const parse = async (source) => source.length > PARSES_IN_A_BLINK / 8
            ? this.parser.parseAsync(language, source)
            : this.parser.parse(language, source);
        if (!isFragment)
            return { root: await parse(text), offset: 0 };
        const bare = ['', ''];
        const readings = language.name === 'Go' ? [...language.wrappers, bare] : [bare, ...language.wrappers];
        for (const [before, after] of readings) {
            const root = await parse(before + text + after);
            if (!root.find(ERROR_NODES))
                return { root, offset: before.length };
        }
        return { root: await parse(text), offset: 0 };
    }
}
