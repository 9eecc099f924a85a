import type { Condition, ConditionKind } from './kind.ts';
import { type Partners } from './partners.ts';
interface Wanted extends Partners {
    /** A changed file may settle the obligation itself, by gaining a match of one of these, such as an inline test. */
    adds: Condition<string>[];
}
/** `requireChange`: one of these files has to change too, before or after the others. */
export declare const requireChange: ConditionKind<Wanted>;
export {};
