import { type LimitKind } from './kind.ts';
/** `branch`: the rule holds only on these branches. For `git push`, the branch that is pushed to counts. */
export declare const branch: LimitKind<string[]>;
