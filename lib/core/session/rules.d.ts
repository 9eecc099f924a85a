import type { Config } from '../config.ts';
import { type Snapshot } from '../discovery/load.ts';
import type { FileTree } from '../events/files.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Platform } from '../platform.ts';
import type { Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
import { type SessionRules } from '../session-rules.ts';
export type PackageRules = Pick<Snapshot, 'rules' | 'problems'>;
/** The rules that a session enforces. `agent` is what `agents` keys are matched against. */
export interface Rules {
    readonly config: Config;
    forAgent(agent: string[]): Pick<SessionRules, 'rules' | 'book' | 'problems'>;
    isRuleFile(path: string): boolean;
    /** Reads the rules of the packages on the way to these paths, and gives the problems of each newly read package. */
    enter(paths: string[]): Promise<{
        folder: string;
        problems: Problem[];
    }[]>;
}
/** Rules that are the same for every agent, and that no package adds to. */
export declare const fixedRules: ({ book, rules }: {
    book: Rulebook;
    rules?: Rule[];
}, config: Config) => Rules;
/** A project's rules as an agent first found them. A package's rules are added when a call first touches it. */
export declare class FrozenRules implements Rules {
    readonly config: Config;
    isRuleFile: (path: string) => boolean;
    snapshot: Snapshot;
    /** The rules found in each folder that a call has touched, or `null` if the folder is no package. */
    readonly packages: Map<string, PackageRules | null>;
    readonly port: () => FileTree | undefined;
    private readonly platform;
    private readonly byAgent;
    private readonly reading;
    constructor(snapshot: Snapshot, config: Config, platform: Platform, port: () => FileTree | undefined, packages?: Iterable<[string, PackageRules | null]>);
    forAgent(agent: string[]): SessionRules;
    /** The rules that a reload would give: `snapshot`'s, and those that the packages read so far have now. */
    reread(snapshot: Snapshot): Promise<FrozenRules>;
    /** Takes up a new snapshot. Without `packages`, the packages that have been read keep their rules. */
    replace(snapshot: Snapshot, packages?: FrozenRules['packages']): void;
    enter(paths: string[]): Promise<{
        folder: string;
        problems: Problem[];
    }[]>;
    private read;
}
