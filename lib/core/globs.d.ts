import { type PlatformPath } from 'node:path';
import type Picomatch from 'picomatch';
import { type Message } from '../messages/index.ts';
export declare const picomatch: () => typeof Picomatch;
/** Whether a path, as `projectPath` gives it, is covered. */
export type PathTest = (path: string) => boolean;
/** A path from the project root with `/` separators, however a tool call spelled it. Outside, it starts with `../`. */
export declare function projectPath(spelled: string, root: string, cwd?: string, platform?: PlatformPath): string;
/** What is wrong with a glob, if anything. The limits keep a match from backtracking for minutes. */
export declare function globProblem(glob: string): Message | undefined;
/** `!(*.test).ts` is one pattern, and no exclusion. This spells it so that it does not start like one. */
export declare const withoutLeadingExtglob: (glob: string) => string;
/** The glob that means, from the project root, what this one means from a folder in the project. */
export declare function globBelow(folder: string, written: string): string;
/** A glob as people are shown it. For one with no wildcard, that is its path from the root. */
export declare const plainGlob: (glob: string) => string;
/** What a glob for any depth finds in one of these is not the project's own. */
export declare const FOREIGN_FOLDER: RegExp;
/** Whether globs might cover a file in this folder, which is given as `projectPath` does. */
export declare function mayCoverBelow(globs: readonly string[], folder: string): boolean;
/** Compiles lists of globs, each glob once and only when it is first asked. */
export declare class Globs {
    private readonly compiled;
    /** `!glob` excludes, and exclusions alone mean all but these. */
    cover(globs: readonly string[], path: string): boolean;
    private test;
}
