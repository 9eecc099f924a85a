const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let valibot = require("valibot");
const require_core = require("./core.cjs");
valibot = require_rolldown_runtime.__toESM(valibot, 1);
// src/core/settings/validator.ts
const WORDS = [...require_core.ACTIONS, "warn"];
const TOOLS = Object.keys(require_core.OTHER_TOOLS);
const AN_ACTION = require_core.message("takesOneOf", [...require_core.ACTIONS]);
const TAKES = {
	action: AN_ACTION,
	rules: require_core.message("takesSettingsByRule"),
	rule: require_core.message("takesOffOr", AN_ACTION),
	sources: require_core.message("takesFolderOr", require_core.message("takesOneOf", TOOLS))
};
const DefaultAction = valibot.picklist(WORDS);
const RuleSetting = valibot.union([valibot.picklist(["off", ...WORDS]), valibot.literal(false)], require_core.inEnglish(TAKES.rule));
const RuleFolder = valibot.union([valibot.picklist(TOOLS), valibot.pipe(valibot.string(), valibot.regex(/^(?![/\\~]|[A-Za-z]:|(?:.*[/\\])?\.\.(?:[/\\]|$)).+$/))]);
const Claim = valibot.strictObject({
	file: valibot.string(),
	says: valibot.string()
});
const SettingsFile = valibot.strictObject({
	sources: valibot.optional(valibot.pipe(valibot.array(RuleFolder), valibot.description("More places to read rules from: other tools, and folders inside the project."))),
	action: valibot.optional(valibot.pipe(DefaultAction, valibot.description("The action of this project's rules that name none."))),
	rules: valibot.optional(valibot.pipe(valibot.record(valibot.string(), RuleSetting), valibot.description("By a rule's name: off, or an action."))),
	enforces: valibot.optional(valibot.pipe(valibot.record(valibot.string(), valibot.union([Claim, valibot.array(Claim)])), valibot.description("By a built-in rule's name: the instructions that it stands for.")))
});
Object.defineProperty(exports, "DefaultAction", {
	enumerable: true,
	get: function() {
		return DefaultAction;
	}
});
Object.defineProperty(exports, "RuleFolder", {
	enumerable: true,
	get: function() {
		return RuleFolder;
	}
});
Object.defineProperty(exports, "RuleSetting", {
	enumerable: true,
	get: function() {
		return RuleSetting;
	}
});
Object.defineProperty(exports, "SettingsFile", {
	enumerable: true,
	get: function() {
		return SettingsFile;
	}
});
Object.defineProperty(exports, "TAKES", {
	enumerable: true,
	get: function() {
		return TAKES;
	}
});
