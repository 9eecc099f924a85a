import { type Command } from '../shell/command.ts';
import { type Head, type Heads } from './heads.ts';
/** What one command of the line leaves checked out. */
interface Switch extends Head {
    order: number;
    /** The branch that the command has left, which `git switch -` goes back to. */
    former?: string;
    /** Git will refuse the switch, so only a command that waits for its success would run on the new branch. */
    fails?: boolean;
}
export declare class LineBranches {
    private readonly heads;
    private readonly commands;
    private readonly folderOf;
    private following?;
    /** `folderOf` gives an absolute path. */
    constructor(heads: Heads, commands: readonly Command[], folderOf: (command: Command) => string);
    /** The line's switches, in order. */
    switches(): Promise<Switch[]>;
    /** The branch in a folder when this command of the line runs or, without one, now. Nothing if that is unknown. */
    inFolder(folder: string, command?: Command): Promise<string[] | undefined>;
    /** The branch that a command runs on or, for a push, the branches that it pushes to. */
    ofCommand(command: Command): Promise<string[] | undefined>;
    /**
     * What is checked out in a folder after these switches. The innermost worktree counts, as the line may add one
     * inside another.
     */
    private headAfter;
    private follow;
    /** Whether git will refuse a switch: it makes no branch that exists, and switches to none that does not. */
    private isRefused;
    /** What a command leaves checked out. Gives nothing if the command checks out no other branch. */
    private headLeftBy;
    private checkOut;
}
export {};
