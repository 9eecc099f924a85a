import type { Header } from '../header/header.ts';
import type { Stream } from './rule.ts';
export declare function checkIntent(header: Header, stream: Stream | undefined, globs: string[]): void;
