import type { AstParser } from './conditions/ast/parser.ts';
import type { ConditionTest } from './match/when.ts';
import type { AstCheck } from './rules/conditions.ts';
import type { Rule } from './rules/rule.ts';
/** What the core needs from the machine, besides a file system. */
export interface Platform {
    home: string;
    /** The value of `$DSH_AGENTS_HOME`. */
    defaultAgentsHome?: string;
    parser: AstParser;
    checkAst: AstCheck;
    /** The `when` conditions that plugins have registered. Absent outside a session. */
    conditions?: ReadonlyMap<string, ConditionTest>;
    builtinRules(): Rule[];
}
