import { type Invocation } from './invocation.ts';
import { type Reply } from './reply.ts';
export declare function rulesCommand(invocation: Invocation): Promise<Reply>;
