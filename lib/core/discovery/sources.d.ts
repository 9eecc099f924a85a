import type { Dialect } from '../rules/rule.ts';
/** A folder of rules or, with `only`, the files of that name directly in a folder that holds other things too. */
export interface ToolFolder {
    path: string;
    only?: RegExp;
}
/** Where other tools keep their rules: below the project root, and below the home folder. */
export declare const OTHER_TOOLS: Record<Dialect, {
    project: ToolFolder[];
    global: ToolFolder[];
}>;
export declare const isDialect: (source: string) => source is Dialect;
