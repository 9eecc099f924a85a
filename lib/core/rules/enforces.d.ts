import { type Value } from '../header/value.ts';
import type { Report } from '../problem.ts';
import type { Claim } from './rule.ts';
export declare function readClaims(value: Value, report: Report): Claim[];
