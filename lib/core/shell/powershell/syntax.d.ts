/**
 * PowerShell's syntax, as far as it decides which commands run and with which words. Any text gives a tree.
 *
 * The tree-sitter grammar for PowerShell does not serve: it fails on lines as common as `npm test -- --run` and
 * `git log --format=%H`, and needs either a native addon or WebAssembly that loads asynchronously.
 */
import type { Span } from '../../events/event.ts';
export type Term = Span & ({
    type: 'text';
    parts: (string | Term)[];
    quotes: 'none' | 'plain' | 'here';
} | {
    type: 'variable' | 'type';
    name: string;
}
/** A group runs where it stands, as `(…)`, `$(…)` and `@(…)` do. A block runs when something calls it. */
 | {
    type: 'group' | 'block';
    body: Statement[];
}
/** A step without a name is an index, and one with `args` is a call. */
 | {
    type: 'access';
    target: Term;
    steps: {
        name?: string;
        args?: Term[];
        end: number;
    }[];
}
/** A list is an operation whose operators are commas. */
 | {
    type: 'operation';
    terms: Term[];
    operators: string[];
});
export interface Stage extends Span {
    /** Whether the stage is a command. If not, its one term is an expression. */
    isCommand: boolean;
    terms: Term[];
    redirects: {
        operator: string;
        file: Term;
    }[];
}
export type Statement = {
    type: 'chain';
    links: {
        joiner?: string;
        stages: Stage[];
    }[];
    isBackground: boolean;
} | {
    type: 'assignment';
    target: Term;
    operator: string;
    value: Statement;
} | {
    type: 'if';
    clauses: {
        condition?: Term;
        body: Statement[];
    }[];
} | {
    type: 'foreach';
    name: string;
    source: Statement[];
    body: Statement[];
}
/** Any other statement that starts with a keyword. */
 | {
    type: 'keyword';
    keyword: string;
    terms: Term[];
    span: Span;
};
export declare const statementsIn: (source: string) => Statement[];
