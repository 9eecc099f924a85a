/**
 * What we know of particular programs. Each table's key holds names with commas between them, and a name with
 * a blank in it is a subcommand. To teach the plugin another program, add a row. One that has no row is still
 * matched by `command`, and is taken to be able to change any file.
 */
import type { Program } from '../command.ts';
/** The spelling under which a program, or a program with its subcommands, has its row. */
export declare const firstSpellingOf: (name: string) => string;
export declare const programNamed: (name: string) => Program | undefined;
