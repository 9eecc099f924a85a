import * as v from 'valibot';
declare const schema: v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
    mode: v.OptionalSchema<v.PicklistSchema<("context" | "system-prompt")[], `one of ${string}`>, "context">;
    agentsHome: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, undefined>;
    projectRootMarkers: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, "a list of file or folder names">, readonly [".git"]>;
    maxBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 65536>;
    maxFileBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 262144>;
    frontmatter: v.OptionalSchema<v.PicklistSchema<("ignore" | "interpret")[], `one of ${string}`>, "interpret">;
    sources: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, "a list of tool names and folders">, readonly []>;
    ttsr: v.NullishSchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
        enabled: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        interruptMode: v.OptionalSchema<v.PicklistSchema<("always" | "never" | "prose-only" | "tool-only")[], `one of ${string}`>, "always">;
        contextMode: v.OptionalSchema<v.PicklistSchema<("discard" | "keep")[], `one of ${string}`>, "discard">;
        repeatMode: v.OptionalSchema<v.PicklistSchema<("after-gap" | "always" | "once" | "per-turn")[], `one of ${string}`>, undefined>;
        repeatGap: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 10>;
        maxInterrupts: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 3>;
        builtinRules: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        disabledRules: v.OptionalSchema<v.ArraySchema<v.StringSchema<"a rule's name">, "a list of rule names">, readonly []>;
    }, (issue: v.StrictObjectIssue) => string>]>, {}>;
}, (issue: v.StrictObjectIssue) => string>]>;
export type Config = v.InferOutput<typeof schema>;
/** A Standard Schema. Cordis cannot print valibot's paths, so each message names its key itself. */
export declare const Config: {
    '~standard': {
        version: 1;
        vendor: string;
        validate(input: unknown): {
            value: Config;
        } | {
            issues: {
                message: string;
            }[];
        };
    };
};
export {};
