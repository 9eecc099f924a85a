import type { Draft } from '../../../core/draft/review.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import type { SessionRules } from '../../../core/session-rules.ts';
import type { Invocation } from './invocation.ts';
export type Save = (draft: Draft) => Promise<{
    rule: Rule;
    text: string;
}>;
/**
 * Gives a function that saves a draft. The folder is checked first, so that one out of reach costs no request to the
 * model.
 */
export declare function prepareSave({ ctx, shared }: Invocation, { snapshot, rules }: SessionRules, origin: 'global' | 'project'): Promise<Save>;
/** `ctx.fs` cannot delete, so this is done locally, and only to a file that is still exactly what we wrote. */
export declare function removeSaved({ ctx }: Invocation, file: string, text: string): Promise<"edited" | "gone" | "removed" | "unreachable">;
