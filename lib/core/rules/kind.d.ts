import type { Header } from '../header/header.ts';
import type { Dialect, RuleKind } from './rule.ts';
/** What a header says about when its rule applies. */
export interface Timing {
    trigger?: RuleKind | 'glob';
    alwaysApply?: boolean;
    globs: string[];
}
export declare function readTiming(header: Header, dialect?: Dialect): Timing;
/** The kind of a rule that is enabled and has no condition. In some tools a description alone means on demand. */
export declare function ruleKindOf({ trigger, alwaysApply, globs }: Timing, hasDescription: boolean, descriptionSuffices: boolean): RuleKind;
