import { type Finding } from '../judge/finding.ts';
import type { Context } from './context.ts';
/** Gives a function that looks for the original of one match at most, since each search starts git. */
export declare function withOriginal(context: Context): (findings: Finding[]) => Promise<Finding[]>;
