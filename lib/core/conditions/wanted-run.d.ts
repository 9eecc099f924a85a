/** What `requireCommand` and `requireFirst` share: command entries, of which one has to run. */
import { type Text } from '../../messages/index.ts';
import type { Value } from '../header/value.ts';
import { type Command } from '../shell/command.ts';
import { type CommandEntry } from '../shell/entries.ts';
import type { Condition } from './kind.ts';
export interface WantedRun {
    entries: CommandEntry[];
    names: string[];
}
export declare function readRun(key: string, values: Value[]): Omit<Condition<WantedRun>, 'kind'>;
/**
 * Gives a function that says whether a command counts as the required run. Its answers are cached, since each finish
 * asks about all of a session's commands again.
 */
export declare function counterOf({ entries, names }: WantedRun): (command: Command) => boolean;
/** What to call the commands: `first` in a summary, and `all` in a message. */
export declare function wantedNamesOf({ names }: WantedRun): {
    first: Text;
    all: Text;
};
