import type { ReportPart } from '../../../contract.ts';
import { type Invocation } from './invocation.ts';
export declare function rulesCommand(invocation: Invocation): Promise<ReportPart[]>;
