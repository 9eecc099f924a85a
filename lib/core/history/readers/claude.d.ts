import { type SessionReader } from '../recorded.ts';
export declare function claudeReader(): SessionReader;
