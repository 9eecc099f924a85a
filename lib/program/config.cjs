const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let valibot = require("valibot");
const require_core = require("./core.cjs");
const require_validator = require("./validator.cjs");
valibot = require_rolldown_runtime.__toESM(valibot, 1);
// src/core/config.ts
const choice = (...choices) => valibot.picklist(choices, `one of ${choices.join(", ")}`);
const text = (takes, accepts) => valibot.pipe(valibot.string(takes), valibot.check(accepts, takes));
const number = (takes, accepts) => valibot.pipe(valibot.number(takes), valibot.check(accepts, takes));
const flag = () => valibot.boolean("true or false");
const count = () => number("a whole number, 0 or more", (value) => Number.isInteger(value) && value >= 0);
const section = (entries) => valibot.pipe(valibot.custom((input) => !Array.isArray(input), "a mapping of keys to values"), valibot.strictObject(entries, (issue) => issue.expected === "never" ? Object.keys(entries).join(", ") : "a mapping of keys to values"));
const TOOL_NAMES = Object.keys(require_core.OTHER_TOOLS);
const FIRST_TOOL_NAMES = [
	"omp",
	"claude",
	"cursor",
	"windsurf",
	"copilot",
	"cline"
];
const isSource = (entry) => require_core.isDialect(entry) || require_core.isUserPath(entry) || /^[^\s~]/.test(entry) && !entry.split(/[/\\]/).includes("..") && (/[/\\.]/.test(entry) || !require_core.nearMiss(entry, FIRST_TOOL_NAMES));
const HOOK_METHODS = {
	"chat.message": "onChatMessage",
	"tool.execute.before": "onToolBefore",
	"tool.execute.after": "onToolAfter",
	"system.transform": "onSystemTransform",
	event: "onEvent"
};
const isFilled = (value) => value.trim() !== "";
const hook = section({
	name: text("a name", isFilled),
	description: valibot.optional(valibot.string("text")),
	events: valibot.array(choice(...Object.keys(HOOK_METHODS)), "a list of events"),
	module: text("a path: absolute, from ~/, or relative to agentsHome", isFilled),
	filter: valibot.optional(section({
		tools: valibot.optional(valibot.array(valibot.string("a tool's name"), "a list of tool names")),
		eventTypes: valibot.optional(valibot.array(valibot.string("an event's type"), "a list of event types"))
	})),
	priority: valibot.optional(number("a finite number", Number.isFinite), 50),
	phase: valibot.optional(choice("before", "after"), "after"),
	config: valibot.optional(valibot.unknown())
});
const hookList = valibot.pipe(valibot.array(hook, "a list of hooks"), valibot.check((hooks) => new Set(hooks.map(({ name }) => name)).size === hooks.length, "hooks whose names differ"));
const schema = section({
	mode: valibot.optional(choice("context", "system-prompt"), "context"),
	agentsHome: valibot.optional(text("an absolute path, or one that starts with ~/", require_core.isUserPath)),
	projectRootMarkers: valibot.optional(valibot.array(text("a file or folder name without / or \\", (name) => !/^\s*$|^\.\.?$|[/\\]/.test(name)), "a list of file or folder names"), [".git"]),
	maxBytes: valibot.optional(number("a finite number of bytes", Number.isFinite), 65536),
	maxFileBytes: valibot.optional(number("a finite number of bytes, 1 or more", (bytes) => Number.isFinite(bytes) && bytes >= 1), 262144),
	frontmatter: valibot.optional(choice("interpret", "ignore"), "interpret"),
	sources: valibot.optional(valibot.array(text(`one of ${TOOL_NAMES.join(", ")}, or a folder: absolute, from ~/, or below the project root`, isSource), "a list of tool names and folders"), []),
	nested: valibot.optional(flag(), true),
	rules: valibot.nullish(valibot.pipe(valibot.custom((input) => !Array.isArray(input), require_core.inEnglish(require_validator.TAKES.rules)), valibot.record(valibot.string(), require_validator.RuleSetting, require_core.inEnglish(require_validator.TAKES.rules))), {}),
	ttsr: valibot.nullish(section({
		enabled: valibot.optional(flag(), true),
		interruptMode: valibot.optional(choice(...require_core.INTERRUPT_MODES), "always"),
		contextMode: valibot.optional(choice("discard", "keep"), "discard"),
		repeatMode: valibot.optional(choice(...require_core.REPEAT_MODES)),
		repeatGap: valibot.optional(count(), 10),
		maxInterrupts: valibot.optional(count(), 3),
		builtinRules: valibot.optional(flag(), true),
		disabledRules: valibot.optional(valibot.array(valibot.string("a rule's name"), "a list of rule names"), [])
	}), {}),
	judge: valibot.nullish(section({
		enabled: valibot.optional(flag(), true),
		provider: valibot.optional(text("a provider's name", isFilled)),
		model: valibot.optional(text("a model's name", isFilled)),
		maxPerTurn: valibot.optional(count(), 20)
	}), {}),
	hooks: valibot.nullish(section({ custom: valibot.optional(hookList, []) }), {})
});
const defaultConfig = () => valibot.parse(schema, {});
function explain(issue) {
	const key = valibot.getDotPath(issue) ?? "config";
	if (issue.type === "strict_object" && issue.input === void 0) return `${key} is missing`;
	return issue.expected === "never" ? `unknown key ${key}: the keys are ${issue.message}` : `${key} takes ${issue.message}, not ${typeof issue.input === "object" ? JSON.stringify(issue.input) : issue.received}`;
}
const Config = { "~standard": {
	version: 1,
	vendor: "dsh-agents-rules",
	validate(input) {
		const result = valibot.safeParse(schema, input ?? {}, { abortPipeEarly: true });
		return result.success ? { value: result.output } : { issues: result.issues.map((issue) => ({ message: explain(issue) })) };
	}
} };
Object.defineProperty(exports, "Config", {
	enumerable: true,
	get: function() {
		return Config;
	}
});
Object.defineProperty(exports, "defaultConfig", {
	enumerable: true,
	get: function() {
		return defaultConfig;
	}
});
