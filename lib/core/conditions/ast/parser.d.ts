import type { SgNode } from '@ast-grep/napi';
import type { Message } from '../../../messages/index.ts';
import type { Language } from '../../languages/index.ts';
export type { SgNode };
/** ast-grep's parser. Either method throws if the native module cannot be loaded. */
export interface AstParser {
    /** False for an optional grammar that is not installed, and for one with no parser for this machine. */
    has(language: Language): boolean;
    /** Says why a grammar is missing, and what the user can do about that. */
    whyMissing(language: Language): Message;
    parse(language: Language, source: string): SgNode;
    /** Parses off the main thread. */
    parseAsync(language: Language, source: string): Promise<SgNode>;
}
export declare const ERROR_NODES: {
    rule: {
        kind: string;
    };
};
