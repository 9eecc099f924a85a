import type { Deed, Run } from '../events/past.ts';
import { type Value } from '../header/value.ts';
import { type CommandEntry } from '../shell/entries.ts';
export declare const PATH = "{path}";
export declare const withoutPath: (entry: CommandEntry) => CommandEntry;
/** The first command that has `{path}`, as its author wrote it, followed by the first argument under its `with`. */
export declare function templateIn(values: Value[]): string | undefined;
/** Gives a function that says whether this run covers a changed file. In doubt, the answer is yes. */
export declare function reachOf(entries: CommandEntry[], { command, folder }: Pick<Run, 'command' | 'folder'>): (deed: Deed) => boolean;
/** The command to advise for these files, from this folder of the project. Go takes packages, and not single files. */
export declare function commandFor(template: string, causes: Deed[], folder?: string): string;
