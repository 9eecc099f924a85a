import { type SessionReader } from '../../history/recorded.ts';
export declare function dshReader(): SessionReader;
