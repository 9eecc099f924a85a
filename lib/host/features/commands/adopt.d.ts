import type { ReportPart } from '../../../contract.ts';
import { type Invocation } from './invocation.ts';
/** `/rules adopt [FILE]` */
export declare function adopt(invocation: Invocation): Promise<ReportPart[]>;
