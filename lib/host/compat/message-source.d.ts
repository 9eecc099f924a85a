import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
/** Marks a message as our notice, in the one shape that the session's format accepts. */
export declare function noticeSource({ session }: Agent, summary: string): UserMessage['source'];
export declare function isOurs({ source }: Message): boolean;
