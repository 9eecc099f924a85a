import type { Header } from '../header/header.ts';
import type { Scope } from './rule.ts';
export declare function readScopes(header: Header): Scope[];
export declare function scopeText({ source, tool, glob }: Scope): string;
