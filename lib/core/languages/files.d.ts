/** Which languages a file holds. A page or a component holds scripts too. */
import { type Message } from '../../messages/index.ts';
import { type Language } from './index.ts';
export declare const WITH_SCRIPTS: RegExp;
/** A text to parse. Its offsets are those of the file. */
export interface Code {
    language: Language;
    text: string;
}
export declare function codeIn(paths: readonly string[], text: string): Code[];
/** The languages that a file with this extension may hold. */
export declare const languagesIn: (extension: string) => Language[];
/** The extensions that a glob ends in. `undefined` stands for any. */
export declare function extensionsOf(glob?: string): (string | undefined)[];
export declare const listOfExtensions: (extensions: (string | undefined)[]) => Message;
