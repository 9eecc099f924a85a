/**
 * An event is one thing that an agent did, in no agent's terms. Every front end turns what it has into events
 * and hands them to the judge: a session its replies and calls, `scan` its files, `test` its sample.
 */
import type { InTree, Worktree } from '../git/worktrees.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import type { Command } from '../shell/command.ts';
import { type ExceptionPolicy } from './exceptions.ts';
import type { Past, Period } from './past.ts';
export declare const SOURCES: readonly ['text', 'thinking', 'tool'];
export type Source = (typeof SOURCES)[number];
/**
 * What sort of event this is. A channel is known before any of the event's text, and decides which scopes cover the
 * event.
 */
export interface Channel {
    /** An `argument` is one string of a call that is no command, read or change. */
    type: 'prose' | 'argument' | 'command' | 'read' | 'change' | 'finish';
    source: Source;
    /** The tool's name, in lower case. Absent for prose, and for a change by no tool in particular, as in `scan`. */
    tool?: string;
    /** The names under which a `tool:NAME` scope covers the event. */
    scopes: readonly string[];
    /**
     * Exempts the event from scopes that name no tool, so that the model can find, plan and remove what is banned.
     * `always` exempts it from every rule, `unless-secret` from all but those with `redact`, and `by-rules-with-globs`
     * from those with globs and no `redact`.
     */
    spared?: 'always' | 'unless-secret' | 'by-rules-with-globs';
}
/** In an event's `scopes`, this stands for the name of any tool that changes files, other than `write` and `edit`. */
export declare const OTHER_FILE_TOOLS = "*";
/** With no text to judge, an event is in no scope. Only conditions about paths see it. */
export declare const NO_TEXT: {
    readonly scopes: readonly [];
    readonly spared: 'always';
};
export type Effect = 'create' | 'modify' | 'delete';
export interface Event extends Channel {
    /** The file, from the project root: as the call spelled it, then where it really leads. */
    paths: readonly string[];
    /** The worktree that the file is in. Rules see only `paths`. */
    tree?: Worktree;
    /** What conditions are matched against. For a change, the text after it. */
    text?: string;
    /** For a change, the text before it. Absent for a new file. */
    before?: string;
    /** Further texts whose matches are not new either, such as the version that git has just brought in. */
    otherBefores?: readonly string[];
    exceptions?: ExceptionPolicy;
    /** The change has already been made. */
    isOnDisk?: boolean;
    /** What a change does to its file. Absent if the file was not looked at. */
    effect?: Effect;
    /** Where a renamed file was. `before` is the text that it had there. */
    formerPaths?: readonly string[];
    /** Where the file's old text has been moved to. The text is judged with the change to that other file. */
    laterPaths?: readonly string[];
    /** For a deletion that has yet to happen, reads the file's text. Few rules need it. */
    readBefore?(): Promise<string | undefined>;
    /** The text that the call itself gives, when `text` is the whole file after the edit. */
    written?: string;
    /** The texts are only the part of the file that an edit names. */
    isFragment?: boolean;
    /** The text is still streaming, or was cut off. */
    isUnfinished?: boolean;
    /** For a command line, each command that it would run. */
    commandsIn?(text: string): Command[];
    /** The folder that one of the line's commands runs in, from the project root, if that is known. */
    folderOf?(command: Command): string | undefined;
    /**
     * The branches that a finding is on. The list is empty outside a branch, and absent if the branches cannot be
     * known.
     */
    branchesOf?(about: Partial<InTree> & {
        command?: Command;
    }): Promise<string[] | undefined>;
    /** For a read: the model does not get the file's text, as from a search, a copy or a count. */
    isUnshown?: boolean;
    /** The commands that made a change, or may have. Absent for a change that a tool makes by itself. */
    madeBy?: readonly Command[] | 'unknown';
    /** For a file that the session itself created, the commands that did so. The list is empty if a file tool did. */
    createdBy?: readonly Command[];
    /** For a call or a finish, where obligations are to be judged: one past for each worktree. */
    pasts?(period: Period): Promise<Past[]>;
    /** With `pasts`: whether a rule blocks. Such a rule asks for proof, and takes no excuse. */
    blocks?(rule: EnforcedRule): boolean;
    /** For a finish: the turn's last reply. Without one, all that is owed counts, whenever it is due. */
    lastReply?: string;
    /** The parts of the text that are spared as by `unless-secret`, such as the pattern of a shell `grep`. */
    sparedIn?(text: string, isUnfinished: boolean): Span[];
    /**
     * The whole call as compact JSON, for patterns that were written for raw JSON. Only a call's first event has this.
     */
    json?: () => string;
}
/** The file that an event is really about. */
export declare const fileOf: ({ paths, tree }: Event) => InTree;
/** Offsets in a text, in UTF-16 code units. */
export interface Span {
    start: number;
    end: number;
}
export declare const proseEvent: (source: 'text' | 'thinking', text?: string) => Event;
/** A change that no call in particular is known to have made, such as one that git reports. */
export declare const changeEvent: (change: Pick<Event, 'paths' | 'text' | 'before' | 'effect' | 'formerPaths' | 'madeBy'>) => Event;
/** The agent wants to end its turn. */
export declare const finishEvent: (pasts: (period: Period) => Promise<Past[]>, lastReply?: string) => Event;
