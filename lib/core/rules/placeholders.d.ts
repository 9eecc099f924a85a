import type { Header } from '../header/header.ts';
import type { Stream } from './rule.ts';
export declare function checkPlaceholders(header: Header, stream: Stream): void;
