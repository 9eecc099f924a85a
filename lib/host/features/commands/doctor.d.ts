import type { ReportPart } from '../../../contract.ts';
import { type Text } from '../../../messages/index.ts';
import { type Invocation } from './invocation.ts';
/** `/rules doctor`. A broken rule is the likeliest reason to ask, so the rules' problems are here too. */
export declare function doctor(invocation: Invocation, done?: Text[]): Promise<ReportPart[]>;
/** `/rules restart FEATURE` */
export declare function restart(invocation: Invocation): Promise<ReportPart[]>;
