import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
export { isOurs } from '../compat/message-source.ts';
/** What we have to say: `text` to the model, and `summary` to the user, on the message's row in the web app. */
export interface Letter {
    text: string;
    summary: string;
}
/** A summary as it is stored: one well-formed line, within the host's limit. */
export declare const shownSummary: (summary: string) => string;
/** Every message of ours is made here. Half a character in one would be sent with every later request. */
export declare function notice(agent: Agent, text: string, summary: string): UserMessage;
/** Puts a message into the conversation now, without starting a turn. */
export declare function appendMessage(agent: Agent, message: UserMessage): void;
export declare const textOfMessage: (message: Pick<Message, 'content'>) => string;
