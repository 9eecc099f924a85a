import { type Arguments } from '../tools/tool.ts';
import type { HookAnswer } from './hooked.ts';
/**
 * The reply that all three agents understand. It denies a call or sends the model back. A member that is undefined
 * is left out of the JSON, which matters as Codex runs the call if a reply has a key that it does not know.
 */
export declare function commonReply({ decision, context, forUser }: HookAnswer, payload: Arguments, specific?: object): object;
