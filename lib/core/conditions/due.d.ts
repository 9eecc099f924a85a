import type { Header, Key } from '../header/header.ts';
import type { Due } from './kind.ts';
export declare const BEFORE: Key;
/** `before`: when a rule's obligations are due. */
export declare function readDue(header: Header): Due;
