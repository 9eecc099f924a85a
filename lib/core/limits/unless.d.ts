import { type Condition } from '../conditions/kind.ts';
import { type LimitKind } from './kind.ts';
/** `unless`: a match is excused if its line or the one above matches, as a linter's own suppression does. */
export declare const unless: LimitKind<Condition<string>[]>;
