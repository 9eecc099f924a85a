import type { Header } from '../header/header.ts';
import type { Rule } from './rule.ts';
export declare const isProductName: (name: string) => boolean;
export declare const matchesAnyOf: (glob: string, names: string[]) => boolean;
export declare function readAgents(header: Header): string[];
/** `names` are `main` or `sub`, and the agent's preset if it has one. */
export declare function isForAgent({ agents }: Rule, names: string[]): boolean;
