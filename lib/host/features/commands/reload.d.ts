import { type ReportPart } from '../../../contract.ts';
import { type Invocation } from './invocation.ts';
/** `/rules` */
export declare function overview({ ctx, shared, agent, signal }: Invocation): Promise<ReportPart[]>;
/** `/rules reload [--as-shown VERSION]` */
export declare function reload(invocation: Invocation): Promise<ReportPart[]>;
