const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let valibot = require("valibot");
let yaml = require("yaml");
const require_core = require("./core.cjs");
const require_validator = require("./validator.cjs");
valibot = require_rolldown_runtime.__toESM(valibot, 1);
// src/core/settings/parse.ts
function parseSettings(fileText, report) {
	const text = fileText.replace(/\r\n?/g, "\n");
	const lineCounter = new yaml.LineCounter();
	const { contents, errors } = (0, yaml.parseDocument)(text, {
		lineCounter,
		prettyErrors: false
	});
	const lineOf = (node) => lineCounter.linePos((0, yaml.isNode)(node) ? node.range?.[0] ?? 0 : 0).line;
	const settings = {
		sources: [],
		rules: []
	};
	const isBlank = (node) => node === null || (0, yaml.isScalar)(node) && node.value === null;
	const refuse = (node, what, takes) => void report("error", lineOf(node), require_core.message("valueIgnored", what, takes));
	function read(schema, node, what, takes) {
		const result = valibot.safeParse(schema, (0, yaml.isScalar)(node) ? node.value : node);
		return result.success ? result.output : refuse(node, what, takes);
	}
	if (errors[0]) report("error", lineCounter.linePos(errors[0].pos[0]).line, require_core.message("settingsNotYaml", errors[0].message));
	else if (!(0, yaml.isMap)(contents) && !isBlank(contents)) report("error", lineOf(contents), require_core.message("settingsNoMapping"));
	for (const { key, value } of errors.length === 0 && (0, yaml.isMap)(contents) ? contents.items : []) {
		const name = String(key);
		if (isBlank(value) && Object.hasOwn(require_validator.SettingsFile.entries, name)) continue;
		if (name === "action") settings.action = require_core.actionNamed(read(require_validator.DefaultAction, value, name, require_validator.TAKES.action) ?? "");
		else if (name === "sources") for (const item of (0, yaml.isSeq)(value) ? value.items : [value]) {
			const source = read(require_validator.RuleFolder, item, name, require_validator.TAKES.sources);
			if (source !== void 0) settings.sources.push(source);
		}
		else if (name === "rules") for (const entry of (0, yaml.isMap)(value) ? value.items : refuse(value, name, require_validator.TAKES.rules) ?? []) {
			const setting = read(require_validator.RuleSetting, entry.value, String(entry.key), require_validator.TAKES.rule);
			if (setting !== void 0) settings.rules.push({
				name: String(entry.key),
				setting,
				line: lineOf(entry.key)
			});
		}
		else if (name === "enforces") {
			const written = require_core.readYaml(text.slice(key.range[1], value?.range[1]).replace(/^\s*:/, ""), lineOf(key));
			if (written?.type !== "mapping") refuse(value, name, require_core.message("takesClaimsByRule"));
			else settings.enforces = written.fields.map((one) => ({
				name: one.key,
				claims: require_core.readClaims(one.value, report),
				line: one.line
			}));
		} else {
			const meant = require_core.nearMiss(name, Object.keys(require_validator.SettingsFile.entries));
			report("error", lineOf(key), require_core.message("unknownSetting", name, meant ? require_core.message("didYouMean", meant) : require_core.message("settingsKeys")));
		}
	}
	return settings;
}
exports.parseSettings = parseSettings;
