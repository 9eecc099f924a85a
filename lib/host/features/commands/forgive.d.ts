import type { ReportPart } from '../../../contract.ts';
import { type Invocation } from './invocation.ts';
/** `/rules forgive [NAME]` */
export declare function forgive(invocation: Invocation): Promise<ReportPart[]>;
