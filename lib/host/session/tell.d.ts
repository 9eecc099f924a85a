/** Carries a session's notices to the model, the user and other plugins. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import { type Notice } from '../../core/render/notices.ts';
import type { Utterance } from '../../core/session/given.ts';
import type { Shared } from '../shared.ts';
import type { AgentState } from './sessions.ts';
/** Tells the user's terminal and other plugins, and gives the message for the model. */
export declare function announce({ root, config }: Shared, agent: Agent, notice: Notice): {
    text?: string;
    summary: string;
};
/** Announces each notice, and queues its message for the model's next request. */
export declare function tell(shared: Shared, agent: Agent, notices: Notice[]): void;
/** The model's context, from which the session learns what it has been shown. */
export declare const utterancesOf: ({ agent, earlierMessages }: AgentState) => Utterance[];
