/**
 * Edits JSON as text, so that `remove` undoes `append` byte for byte. jsonc-parser's own edits reformat the lines
 * around them.
 *
 * An object or a list goes away with its last member, unless it was there, empty, before `append`. Such a one is
 * told from those that we made by a blank line after its opening bracket, or two spaces in a file of one line.
 */
import type { JSONPath } from 'jsonc-parser';
export declare function replace(text: string, path: JSONPath, value: unknown): string;
/** Adds a last member to the list at `path`, or with `key` to the object. */
export declare function append(text: string, path: JSONPath, value: unknown, key?: string): string;
/** `keep` is the depth of an object or list on the path that stays even if it is left empty. */
export declare function remove(text: string, path: JSONPath, keep?: number): string;
