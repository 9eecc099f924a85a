import type { ReportPart } from '../../../contract.ts';
import { type Invocation } from './invocation.ts';
/** `/rules use NAME` */
export declare function use(invocation: Invocation): Promise<ReportPart[]>;
