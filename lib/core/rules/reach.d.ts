import type { Header } from '../header/header.ts';
import type { Stream } from './rule.ts';
/** Reports conditions that are sound, but could never meet a text. It is an error if that leaves the rule nothing. */
export declare function checkReach(stream: Stream, globs: string[], header: Header): void;
