import type { Dialect } from '../rules/rule.ts';
/** Where other tools keep their rules: below the project root, and below the home folder. */
export declare const OTHER_TOOLS: Record<Dialect, {
    project: string[];
    global: string[];
}>;
export declare const isDialect: (source: string) => source is Dialect;
