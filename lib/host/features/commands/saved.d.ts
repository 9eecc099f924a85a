import type { Origin } from '../../../core/rules/rule.ts';
import { type Invocation } from './invocation.ts';
export declare const replyOnSaving: (path: string, text: string, catches: string[]) => string[];
export declare const UNDO_REPLIES: {
    removed: (path: string) => string;
    gone: (path: string) => string;
    edited: (path: string) => string;
    'out of reach': (path: string) => string;
};
interface Saved {
    name: string;
    path: string;
    origin: Origin;
    file: string;
    text: string;
}
/** Oldest first. */
export declare function rulesToUndo(invocation: Invocation): Promise<Saved[]>;
export {};
