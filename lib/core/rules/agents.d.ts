import type { Header } from '../header/header.ts';
import type { Rule } from './rule.ts';
export declare function readAgents(header: Header): string[];
/** `names` are `main` or `sub`, and the agent's preset if it has one. */
export declare function isForAgent({ agents }: Rule, names: string[]): boolean;
