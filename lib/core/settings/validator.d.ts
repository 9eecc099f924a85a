/** The validator of `.agents/rules.yml`. The build makes its JSON Schema from this. */
import * as v from 'valibot';
/** What each key takes, for the problem with any other value. */
export declare const TAKES: {
    action: import("../../messages/index.ts").Message;
    rules: import("../../messages/index.ts").Message;
    rule: import("../../messages/index.ts").Message;
    sources: import("../../messages/index.ts").Message;
};
export declare const DefaultAction: v.PicklistSchema<readonly ["remind", "interrupt", "ask", "block", "warn"], undefined>;
/** Older YAML reads `off` as false. */
export declare const RuleSetting: v.UnionSchema<[v.PicklistSchema<["off", "remind", "interrupt", "ask", "block", "warn"], undefined>, v.LiteralSchema<false, undefined>], string>;
export type RuleSetting = v.InferOutput<typeof RuleSetting>;
export declare const RuleFolder: v.UnionSchema<[v.PicklistSchema<string[], undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>], undefined>;
export declare const SettingsFile: v.StrictObjectSchema<{
    readonly sources: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.UnionSchema<[v.PicklistSchema<string[], undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>], undefined>, undefined>, v.DescriptionAction<string[], "More places to read rules from: other tools, and folders inside the project.">]>, undefined>;
    readonly action: v.OptionalSchema<v.SchemaWithPipe<readonly [v.PicklistSchema<readonly ["remind", "interrupt", "ask", "block", "warn"], undefined>, v.DescriptionAction<"ask" | "block" | "interrupt" | "remind" | "warn", "The action of this project's rules that name none.">]>, undefined>;
    readonly rules: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.PicklistSchema<["off", "remind", "interrupt", "ask", "block", "warn"], undefined>, v.LiteralSchema<false, undefined>], string>, undefined>, v.DescriptionAction<{
        [x: string]: "ask" | "block" | "interrupt" | "off" | "remind" | "warn" | false;
    }, "By a rule's name: off, or an action.">]>, undefined>;
    readonly enforces: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StrictObjectSchema<{
        readonly file: v.StringSchema<undefined>;
        readonly says: v.StringSchema<undefined>;
    }, undefined>, v.ArraySchema<v.StrictObjectSchema<{
        readonly file: v.StringSchema<undefined>;
        readonly says: v.StringSchema<undefined>;
    }, undefined>, undefined>], undefined>, undefined>, v.DescriptionAction<{
        [x: string]: {
            file: string;
            says: string;
        }[] | {
            file: string;
            says: string;
        };
    }, "By a built-in rule's name: the instructions that it stands for.">]>, undefined>;
}, undefined>;
