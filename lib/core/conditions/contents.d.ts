import type { Event } from '../events/event.ts';
import type { Header } from '../header/header.ts';
import type { Value } from '../header/value.ts';
import type { AstParser } from './ast/parser.ts';
import type { AstQuery } from './ast/queries.ts';
import type { Condition, ConditionKind, ConditionResult } from './kind.ts';
export interface Contents {
    patterns: Condition<string>[];
    queries: Condition<AstQuery>[];
}
export declare const ABOUT_CONTENTS: {
    nests: true;
    takesParts: true;
    accepts: (value: Value) => boolean;
    takes: import("../../messages/index.ts").Message;
    judges: ({ type }: import("../events/event.ts").Channel) => boolean;
};
/** All the entries under the key make one condition. */
export declare function readContents(key: string, values: Value[], header: Header, parser?: AstParser): Omit<Condition<Contents>, 'kind'>;
type Search = (event: Event, contents: Contents) => ConditionResult[] | Promise<ConditionResult[]>;
/** One search for the patterns, and then a slower one for the rule objects. */
export declare function searchesFor(all: Condition<Contents>[], toolkit: Parameters<ConditionKind['compile']>[1]): Search[];
export {};
