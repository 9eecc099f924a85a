import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
/** A message for the model. The web app shows `summary` on its row. */
export declare function notice(agent: Agent, text: string, summary: string): UserMessage;
/** Puts a message into the conversation now, without starting a turn. */
export declare function appendMessage(agent: Agent, message: UserMessage): void;
export declare function isOurs({ source }: Message): boolean;
export declare const textOf: (message: Pick<Message, 'content'>) => string;
