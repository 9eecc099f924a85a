/** The words that both the server's messages and the page's cards make from a frame's data. */
import type { CardOutcome } from './contract.ts';
import { type Text } from './messages/index.ts';
export declare const WITHHELD_FILE: string;
/** A list of files has our own words in the place of a name that may hold a secret. */
export declare const fileName: (file?: string) => Text;
/** How the user and the model work with rules in one front end. Messages name these as the way out. */
export interface Controls {
    /** The command that releases what is owed, less the rule's name. */
    forgive: string;
    /** What brings in changed rules. It completes the sentence "You can …". */
    reload: Text;
    /** Without the `rule` tool, the model reads a rule's file. */
    hasRuleTool: boolean;
    /** Otherwise a reply is judged only once the user has seen it. */
    cutsRepliesOff: boolean;
    /** Whether a user who cannot be asked about a call can change to a mode in which they can. */
    hasModeThatAsks?: boolean;
}
export declare const DSH_CONTROLS: Controls;
/** The way past a rule that would deny the same call again. Forgiving would not do, as it lets no new match through. */
export declare const wayToOverrule: ({ reload }?: Controls) => Text;
/** What the user can do about a denial or a failed turn. It completes the sentence "You can …". */
export declare function wayOutForUser(outcome: CardOutcome, rules: string[], isObligation: boolean, controls?: Controls): Text | undefined;
/** Whether something is still to be done after this outcome. A match that was stopped has left nothing behind. */
export declare const leavesDebt: (outcome: string, isObligation: boolean) => boolean;
