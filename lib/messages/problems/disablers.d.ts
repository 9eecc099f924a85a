/** What has turned a rule off, where no key or file can be named. */
export declare const DISABLERS: Record<"a hookify key that cannot be honoured" | "a problem in reading it" | "default" | "its empty body" | "the agent, which sends it" | "the profile's rules", Record<import("../wording.ts").HumanLanguage, () => string>>;
