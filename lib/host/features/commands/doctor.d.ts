import type { Invocation } from './invocation.ts';
/** `/rules doctor` */
export declare function doctor(invocation: Invocation): Promise<string[]>;
/** `/rules restart FEATURE` */
export declare function restart(invocation: Invocation): Promise<string[]>;
