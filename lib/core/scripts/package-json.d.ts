/** The scripts of a package.json that a package manager, `node --run`, turbo or npm-run-all would run. */
import { type Command } from '../shell/command.ts';
import { type ScriptReader } from './script.ts';
/** The script that a command names, and the number of operands up to and with that name. */
export declare function scriptNamedBy(command: Command): [name: string, operands: number] | undefined;
export declare const packageScripts: ScriptReader;
/** The tasks that turbo.json makes these depend on are not followed. */
export declare const turboScripts: ScriptReader;
/** In `lint:*`, a `*` stops at a colon and `**` does not. A task may have arguments after a blank. */
export declare const runAllScripts: ScriptReader;
