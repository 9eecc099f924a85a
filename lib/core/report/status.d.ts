import type { ReportPart, Status } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import type { Violation } from '../judge/redact.ts';
import type { Problem } from '../problem.ts';
import { type Rule } from '../rules/rule.ts';
import type { State } from '../session/state.ts';
import { type SessionRules } from '../session-rules.ts';
import { type RuleFileChanges } from './changes.ts';
/** What is known of one session. */
export interface Standing {
    rules: SessionRules;
    hasBegun: boolean;
    given: State['given'];
    /** By a rule's path: how often it has fired, as `stats` counts. */
    fired: ReadonlyMap<string, number>;
    lateProblems?: Problem[];
    owed?: Violation[];
    changes?: RuleFileChanges;
    questions?: {
        requests: number;
        inputTokens: number;
        outputTokens: number;
    };
}
/** What a rule has done in the session. */
export declare function stateOf(standing: Standing, rule: Rule): Text | undefined;
export declare function statusOf(standing: Standing): Status;
/** The reply of `/rules`. A page without our part shows only its first line until it is clicked. */
export declare function overviewOf({ summary, owed, changes, parts }: Status): ReportPart[];
