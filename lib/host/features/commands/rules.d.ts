import { type Invocation } from './invocation.ts';
export declare function rulesCommand(invocation: Invocation): Promise<string[]>;
