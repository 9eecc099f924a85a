import { type Finding } from './finding.ts';
import type { Matcher } from './matcher.ts';
import type { Channel } from './target.ts';
import { type Wants } from './text-watcher.ts';
import type { Watching } from './watcher.ts';
/** Watches a tool call's JSON as it streams. Findings wait for what they depend on: the file, or an edit's old text. */
export declare class CallWatcher implements Watching {
    /** The file as the call spells it, once that is complete. */
    spelledPath: string | undefined;
    /** The file's paths from the project root. */
    readonly paths: string[];
    /** Whether the JSON has closed. Some adapters say so only when the whole reply ends. */
    isComplete: boolean;
    private readonly matcher;
    private readonly tool;
    private readonly shape;
    private readonly cwd;
    private readonly wants;
    private readonly decoder;
    private readonly once;
    private readonly watched;
    /** The top-level strings that say what the call does, as opposed to those that are matched. */
    private readonly facts;
    private open;
    private json;
    private changed;
    constructor(matcher: Matcher, tool: string, cwd?: string, wants?: Wants);
    get channel(): Channel;
    get texts(): string[];
    get transcript(): string;
    push(piece: string): readonly Finding[];
    /** Adds another path of the same file, such as where a link really leads. */
    addPath(path: string): Finding[];
    end(): Promise<Finding[]>;
    private findInJson;
    private take;
    private begin;
    private learn;
    private hold;
    private applying;
    private release;
    private isSettled;
}
