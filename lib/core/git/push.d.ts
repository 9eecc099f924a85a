/** The branches that a `git push` would change on the remote, as git-push(1) describes that. */
import { type Command, type Word } from '../shell/command.ts';
interface Pusher {
    /** The branch that is checked out, if any. Absent if that is unknown. */
    current?: string[];
    /** The tags that the push's own line makes. */
    tags: string[];
    ask?(...args: string[]): Promise<string | undefined>;
}
/** The name that a word gives to git. Nothing if only running the line would show how the name begins. */
export declare function refNameOf({ value, isOpen }: Word): string | undefined;
export declare function branchesPushedTo(command: Command, repository: Pusher): Promise<string[] | undefined>;
export {};
