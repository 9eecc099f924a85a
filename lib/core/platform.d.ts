import type { Toolkit } from './conditions/kind.ts';
import type { Rule } from './rules/rule.ts';
/** What the core needs from the machine, besides a file system. */
export interface Platform extends Toolkit {
    home: string;
    /** The value of `$DSH_AGENTS_HOME`. */
    defaultAgentsHome?: string;
    builtinRules(): Rule[];
    /** Present where another agent calls us through hooks. */
    inHooks?: {
        isSentByAgent(rule: Rule): boolean;
    };
}
