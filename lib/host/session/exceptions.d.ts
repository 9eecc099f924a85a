/** A model must not be able to excuse itself from a rule that blocks or asks. */
import type { Config } from '../../core/config.ts';
import { type ExceptionPolicy } from '../../core/events/exceptions.ts';
import type { SessionState } from './sessions.ts';
/** Whether any rule that `isMeant` picks takes only the user's exceptions. */
export declare const isStrict: ({ rules }: SessionState, { ttsr }: Config, isMeant: (rule: {
    name: string;
    path: string;
}) => boolean) => boolean;
export declare const exceptionsFor: (state: SessionState, config: Config) => ExceptionPolicy;
/** A session that is resumed or forked knows the model's exceptions from its calls, our notices, and its parent. */
export declare function recallPlanted({ agent, worklog }: SessionState, forkedFrom?: SessionState): void;
