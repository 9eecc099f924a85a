/** The words that both the server's messages and the page's cards make from a frame's data. */
import type { Outcome, StateTrouble } from './contract.ts';
export declare const STATE_TROUBLES: Record<StateTrouble, string>;
export declare const WITHHELD_FILE = "a file whose name is withheld";
/** The way past a rule that would deny the same call again. Forgiving would not do, as it lets no new match through. */
export declare const OVERRULE = "do it by hand, or turn the rule off or narrow it and run `/rules reload`";
/** What the user can do about a denial or a failed turn. It completes the sentence "You can …". */
export declare function wayOutForUser(outcome: Outcome, rules: string[], isObligation: boolean): string | undefined;
