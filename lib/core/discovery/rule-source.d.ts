import type { Config } from '../config.ts';
import type { Platform } from '../platform.ts';
import { type Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
import type { Place } from './places.ts';
/** Rules that another plugin supplies. Each `text` is a rule file. */
export interface RuleSource {
    name: string;
    load(where: {
        cwd: string;
        root: string;
        signal: AbortSignal;
    }): {
        name: string;
        text: string;
    }[] | Promise<{
        name: string;
        text: string;
    }[]>;
}
/** What goes wrong with a source is a problem. It rejects only when `signal` aborts. */
export declare function loadSource(source: RuleSource, place: Place, config: Config, { parser }: Platform, signal?: AbortSignal): Promise<{
    rules: Rule[];
    problems: Problem[];
}>;
