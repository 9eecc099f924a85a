import { Automaton, type CacheLimit } from './automaton.ts';
import { type Literals } from './literals.ts';
import { type Program } from './program.ts';
import type { Syntax } from './syntax.ts';
/** One compiled pattern. Most never meet their literals, so the rest is built on first use. */
export declare class Pattern {
    readonly source: string;
    readonly syntax: Syntax;
    /** The native RegExp had to take over the last finished text, so it is asked first about the next. */
    prefersNative: boolean;
    readonly literals: Literals[];
    private readonly limit;
    private builtAutomaton?;
    private builtProgram?;
    private leadNodes?;
    private readonly barriers;
    constructor(source: string, syntax: Syntax, limit: CacheLimit);
    get automaton(): Automaton;
    /** Whether no match holds this character ahead of its literal. A match that needs a later literal starts after it. */
    isBarrier(code: number): boolean;
    private mayLead;
    get program(): Program;
}
