/** How the server and the page know a turn's error, and what of it they show. Sessions store these exact words. */
import { type Text } from './messages/index.ts';
/** How the error begins with which we fail a turn. */
export declare const FAILED_BY_RULE = "Turn failed, as a rule is not met";
/** All that the model is told of any other error. */
export declare const ENDED_EARLY = "That turn ended early, with an error.";
/** How the `policyKey` of our retries begins. */
export declare const RETRY_POLICY = "agents-rules:";
export interface TurnError {
    code?: string;
    message: string;
}
/** A provider may quote the key that it was sent, above all when it refuses that key. */
export declare const shownError: (error: TurnError) => Text;
