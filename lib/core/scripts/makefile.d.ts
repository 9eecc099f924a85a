import { type ScriptReader } from './script.ts';
export declare const makeScripts: ScriptReader;
