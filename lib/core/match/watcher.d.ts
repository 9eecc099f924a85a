import { type Finding } from './finding.ts';
import type { Matcher } from './matcher.ts';
import type { Channel } from './target.ts';
import { type Wants } from './text-watcher.ts';
export interface Watching {
    /** The findings that this piece made certain, each rule once. */
    push(piece: string): readonly Finding[];
    end(): Promise<Finding[]>;
    /** What has been watched so far, for a reader. */
    readonly transcript: string;
    /** The texts in it, each as rules see it. */
    readonly texts: string[];
}
/** Watches a text whose channel and file are known from the start. */
export declare class Watcher implements Watching {
    private readonly matcher;
    private readonly text;
    private readonly paths;
    private readonly wants;
    private readonly once;
    private readonly forTheEnd;
    private aboutTheFile;
    constructor(matcher: Matcher, channel: Channel, paths?: readonly string[], wants?: Wants);
    get texts(): string[];
    get transcript(): string;
    push(piece: string): readonly Finding[];
    end(): Promise<Finding[]>;
}
