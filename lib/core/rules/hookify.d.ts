import type { Section } from '../header/split.ts';
import type { Report } from '../problem.ts';
import type { Stream } from './rule.ts';
export declare const isHookify: ({ text }: Section) => boolean;
/** The rule's stream half. If some part cannot be honoured, it says which and gives nothing. */
export declare function readHookify(section: Section, report: Report): Stream | undefined;
/** The keys that mean the same here, on their own lines. */
export declare const withoutHookifyKeys: (section: Section) => Section;
