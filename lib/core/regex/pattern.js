import { withoutBackreferences } from './approximate.js';
import { Automaton } from './automaton.js';
import { requiredLiterals } from './literals.js';
import { compileProgram } from './program.js';
import { nodesOf } from './tree.js';
/** One compiled pattern. Most never meet their literals, so the rest is built on first use. */
export class Pattern {
    source;
    syntax;
    /** The native RegExp had to take over the last finished text, so it is asked first about the next. */
    prefersNative = false;
    literals;
    limit;
    builtAutomaton;
    builtProgram;
    builtBarriers;
    constructor(source, syntax, limit) {
        this.source = source;
        this.syntax = syntax;
        this.literals = requiredLiterals(syntax.tree);
        this.limit = limit;
    }
    get automaton() {
        const { tree, unicode, hasBackreference } = this.syntax;
        return (this.builtAutomaton ??= new Automaton(hasBackreference ? withoutBackreferences(tree, unicode) : tree, unicode, this.limit));
    }
    /** Marks the ASCII characters that no match holds ahead of its literal. A match that needs a later literal starts after them. */
    get barriers() {
        if (this.builtBarriers)
            return this.builtBarriers;
        const nodes = this.literals[0]?.lead().flatMap(nodesOf) ?? [];
        const sets = [...new Set(nodes.flatMap((node) => (node.type === 'char' ? node.set : [])))];
        const repeatsCapture = nodes.some(({ type }) => type === 'backreference');
        return (this.builtBarriers = new Uint8Array(128).map((_, code) => Number(!repeatsCapture && !sets.some((set) => set.has(code)))));
    }
    get program() {
        return (this.builtProgram ??= compileProgram(this.syntax.tree));
    }
}
