import { type Style } from '../core/report/style.ts';
export declare const FINDINGS = 1;
export declare const WRONG_USAGE = 2;
export declare const style: Style;
/** Waits for a slow reader, so that output never piles up in memory. */
export declare function write(text: string): Promise<void>;
export declare const print: (lines: string[]) => Promise<void>;
/** JSON leaves some control characters raw, which a terminal would obey. */
export declare const json: (value: unknown, indent?: number) => string;
export declare const printJson: (value: unknown) => Promise<void>;
export declare function note(message: string): void;
