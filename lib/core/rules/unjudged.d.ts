/** What a hook cannot judge: it has no model to ask and no plugins, and is never shown the model's thinking. */
import type { Rule, Unjudged } from './rule.ts';
export declare function unjudgedInHooks({ kind, stream }: Rule): Unjudged | undefined;
