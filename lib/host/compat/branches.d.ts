import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
/** The messages between the end of a branch's last inherited turn and its parent's next, if `turn` is its first. */
export declare function leftInParent({ ctx, session }: Agent, turn: number): Promise<UserMessage[]>;
