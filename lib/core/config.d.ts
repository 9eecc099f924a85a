import * as v from 'valibot';
export declare const HOOK_METHODS: {
    readonly 'chat.message': 'onChatMessage';
    readonly 'tool.execute.before': 'onToolBefore';
    readonly 'tool.execute.after': 'onToolAfter';
    readonly 'system.transform': 'onSystemTransform';
    readonly event: 'onEvent';
};
export type PluginHookEvent = keyof typeof HOOK_METHODS;
declare const hook: v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
    name: v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>;
    description: v.OptionalSchema<v.StringSchema<"text">, undefined>;
    events: v.ArraySchema<v.PicklistSchema<("chat.message" | "event" | "system.transform" | "tool.execute.after" | "tool.execute.before")[], `one of ${string}`>, "a list of events">;
    module: v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>;
    filter: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
        tools: v.OptionalSchema<v.ArraySchema<v.StringSchema<"a tool's name">, "a list of tool names">, undefined>;
        eventTypes: v.OptionalSchema<v.ArraySchema<v.StringSchema<"an event's type">, "a list of event types">, undefined>;
    }, (issue: v.StrictObjectIssue) => string>]>, undefined>;
    priority: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 50>;
    phase: v.OptionalSchema<v.PicklistSchema<("after" | "before")[], `one of ${string}`>, "after">;
    config: v.OptionalSchema<v.UnknownSchema, undefined>;
}, (issue: v.StrictObjectIssue) => string>]>;
export type HookConfig = v.InferOutput<typeof hook>;
declare const schema: v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
    mode: v.OptionalSchema<v.PicklistSchema<("context" | "system-prompt")[], `one of ${string}`>, "context">;
    agentsHome: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, undefined>;
    projectRootMarkers: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, "a list of file or folder names">, readonly [".git"]>;
    maxBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 65536>;
    maxFileBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 262144>;
    frontmatter: v.OptionalSchema<v.PicklistSchema<("ignore" | "interpret")[], `one of ${string}`>, "interpret">;
    sources: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, "a list of tool names and folders">, readonly []>;
    nested: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
    rules: v.NullishSchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.PicklistSchema<["off", "remind", "interrupt", "ask", "block", "warn"], undefined>, v.LiteralSchema<false, undefined>], string>, string>]>, {}>;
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
    judge: v.NullishSchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
        enabled: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        provider: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, undefined>;
        model: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, undefined>;
        maxPerTurn: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 20>;
    }, (issue: v.StrictObjectIssue) => string>]>, {}>;
    hooks: v.NullishSchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
        custom: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
            name: v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>;
            description: v.OptionalSchema<v.StringSchema<"text">, undefined>;
            events: v.ArraySchema<v.PicklistSchema<("chat.message" | "event" | "system.transform" | "tool.execute.after" | "tool.execute.before")[], `one of ${string}`>, "a list of events">;
            module: v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>;
            filter: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
                tools: v.OptionalSchema<v.ArraySchema<v.StringSchema<"a tool's name">, "a list of tool names">, undefined>;
                eventTypes: v.OptionalSchema<v.ArraySchema<v.StringSchema<"an event's type">, "a list of event types">, undefined>;
            }, (issue: v.StrictObjectIssue) => string>]>, undefined>;
            priority: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 50>;
            phase: v.OptionalSchema<v.PicklistSchema<("after" | "before")[], `one of ${string}`>, "after">;
            config: v.OptionalSchema<v.UnknownSchema, undefined>;
        }, (issue: v.StrictObjectIssue) => string>]>, "a list of hooks">, v.CheckAction<{
            name: string;
            description?: string | undefined;
            events: ("chat.message" | "event" | "system.transform" | "tool.execute.after" | "tool.execute.before")[];
            module: string;
            filter?: {
                tools?: string[] | undefined;
                eventTypes?: string[] | undefined;
            } | undefined;
            priority: number;
            phase: "after" | "before";
            config?: unknown;
        }[], "hooks whose names differ">]>, readonly []>;
    }, (issue: v.StrictObjectIssue) => string>]>, {}>;
}, (issue: v.StrictObjectIssue) => string>]>;
export type Config = v.InferOutput<typeof schema>;
export declare const defaultConfig: () => Config;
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
