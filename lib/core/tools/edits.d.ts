/** What an edit makes of a text, as the tools themselves do it. Each gives nothing where the tool would refuse. */
export declare function replaceFirst(text: string, old: string, replacement: string): string | undefined;
export declare const replaceOnly: (text: string, old: string, replacement: string) => string | undefined;
export declare const replaceEach: (text: string, old: string, replacement: string) => string | undefined;
export declare function insertAfterLine(text: string, line: unknown, inserted: string): string | undefined;
/** Where `wanted` first stands in `lines`, at `from` or later, or -1. Tools that go by lines forgive white space. */
export declare function findLines(lines: readonly string[], wanted: readonly string[], from: number): number;
