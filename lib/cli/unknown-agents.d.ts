import type { PlainProblem } from '../core/problem.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { Project } from './project.ts';
/** A global rule may be for another project's agent, and a name with a colon is a plugin's. */
export declare function unknownAgents(project: Project, rules: Rule[]): Promise<PlainProblem[]>;
