import { type SessionRules } from '../core/session-rules.ts';
import type { Project } from './project.ts';
export declare function isFileIn({ place }: Project, given: string): boolean;
/**
 * `-r` takes a file or, where there is none, a rule's name, and turns that rule on for the agents that it is for.
 * `rules` then has nothing else, but `book` also keeps the rules that say what is secret.
 */
export declare function withOnlyRule(project: Project, all: SessionRules, given: string): SessionRules;
