import { Automaton, type CacheLimit } from './automaton.ts';
import { type Literals } from './literals.ts';
import { type Program } from './program.ts';
import type { Syntax } from './syntax.ts';
/** One compiled pattern. Most never meet their literals, so the rest is built on first use. */
export declare class Pattern {
    readonly syntax: Syntax;
    readonly literals: Literals[];
    private readonly limit;
    private builtAutomaton?;
    private builtProgram?;
    private builtBarriers?;
    constructor(syntax: Syntax, limit: CacheLimit);
    get automaton(): Automaton;
    /** Marks the ASCII characters that no match holds ahead of its literal. A match that needs a later literal starts after them. */
    get barriers(): Uint8Array;
    get program(): Program;
}
