import * as v from 'valibot';
declare const schema: v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.StrictObjectSchema<{
    mode: v.OptionalSchema<v.PicklistSchema<("context" | "system-prompt")[], `one of ${string}`>, "context">;
    agentsHome: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, undefined>;
    projectRootMarkers: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.CheckAction<string, string>]>, "a list of file or folder names">, readonly [".git"]>;
    maxBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 65536>;
    maxFileBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<string>, v.CheckAction<number, string>]>, 262144>;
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
