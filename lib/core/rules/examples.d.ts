import type { Header } from '../header/header.ts';
import type { Example } from './rule.ts';
export declare function readExamples(header: Header): Example[];
