/** Warnings for a header that is sound, but does not do what its author must have meant. */
import type { Header } from '../header/header.ts';
import type { Stream } from './rule.ts';
export declare function checkIntent(header: Header, stream: Stream | undefined, globs: string[]): void;
