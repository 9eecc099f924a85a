import type { Deed, Run } from '../events/past.ts';
import { type Value } from '../header/value.ts';
import { type CommandEntry } from '../shell/entries.ts';
export declare const PATH = "{path}";
export declare const withoutPath: (entry: CommandEntry) => CommandEntry;
/** The first command with `{path}` as its author wrote it, and an argument that its entry asks for. */
export declare function templateIn(values: Value[]): string | undefined;
/** Tells whether a run of one of the entries takes in a changed file. In doubt it does. */
export declare function reachOf(entries: CommandEntry[], { command, folder }: Pick<Run, 'command' | 'folder'>): (deed: Deed) => boolean;
/** The command that takes in these files, from this folder of the project. Go works on packages, and not on single files. */
export declare function commandFor(template: string, causes: Deed[], folder?: string): string;
