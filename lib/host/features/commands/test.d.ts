import type { ReportPart } from '../../../contract.ts';
import { type Invocation } from './invocation.ts';
/** `/rules test TEXT` */
export declare function test(invocation: Invocation): Promise<ReportPart[]>;
