import { Keys } from '../header/header.ts';
/** Each header key, with the other names that people and tools give it. The conditions bring their own. */
export declare const KEYS: Keys;
