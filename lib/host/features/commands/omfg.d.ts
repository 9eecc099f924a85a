import type { ReportPart } from '../../../contract.ts';
import { type Invocation } from './invocation.ts';
export declare function omfgCommand(invocation: Invocation): Promise<ReportPart[]>;
