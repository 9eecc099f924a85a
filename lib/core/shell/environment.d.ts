/** The variables that a line sets for a command. */
/**
 * The latest change to the variables, which leads to the earlier changes. Commands share the chain, so nothing is
 * copied. A link without a name is the start of a process, which gets only the exported variables.
 */
export interface Environment {
    name?: string;
    /** The variable's new value, or `null` after `unset`. Absent if only `isExported` changes. */
    value?: string | null;
    isExported?: boolean;
    earlier?: Environment;
}
export declare const isShellAssignment: (text: string) => boolean;
export declare function nameAndValue(text: string): [name: string, value?: string];
/** Adds assignments to the chain. Each text is `NAME=value`, or a bare name, whose variable keeps its value. */
export declare const withSet: (start: Environment | undefined, texts: string[], isExported?: boolean) => Environment | undefined;
export declare const withUnset: (start: Environment | undefined, names: string[]) => Environment | undefined;
export declare const inNewProcess: (earlier?: Environment) => Environment | undefined;
export declare function exportedValue(environment: Environment | undefined, name: string): string | undefined;
