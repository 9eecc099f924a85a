import * as v from "valibot";
import { LineCounter, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { DefaultAction, RuleFolder, RuleSetting, SettingsFile, TAKES, actionNamed, message, nearMiss, readClaims, readYaml } from "./core.js";
// src/core/settings/parse.ts
function parseSettings(fileText, report) {
	const text = fileText.replace(/\r\n?/g, "\n");
	const lineCounter = new LineCounter();
	const { contents, errors } = parseDocument(text, {
		lineCounter,
		prettyErrors: false
	});
	const lineOf = (node) => lineCounter.linePos(isNode(node) ? node.range?.[0] ?? 0 : 0).line;
	const settings = {
		sources: [],
		rules: []
	};
	const isBlank = (node) => node === null || isScalar(node) && node.value === null;
	const refuse = (node, what, takes) => void report("error", lineOf(node), message("valueIgnored", what, takes));
	function read(schema, node, what, takes) {
		const result = v.safeParse(schema, isScalar(node) ? node.value : node);
		return result.success ? result.output : refuse(node, what, takes);
	}
	if (errors[0]) report("error", lineCounter.linePos(errors[0].pos[0]).line, message("settingsNotYaml", errors[0].message));
	else if (!isMap(contents) && !isBlank(contents)) report("error", lineOf(contents), message("settingsNoMapping"));
	for (const { key, value } of errors.length === 0 && isMap(contents) ? contents.items : []) {
		const name = String(key);
		if (isBlank(value) && Object.hasOwn(SettingsFile.entries, name)) continue;
		if (name === "action") settings.action = actionNamed(read(DefaultAction, value, name, TAKES.action) ?? "");
		else if (name === "sources") for (const item of isSeq(value) ? value.items : [value]) {
			const source = read(RuleFolder, item, name, TAKES.sources);
			if (source !== void 0) settings.sources.push(source);
		}
		else if (name === "rules") for (const entry of isMap(value) ? value.items : refuse(value, name, TAKES.rules) ?? []) {
			const setting = read(RuleSetting, entry.value, String(entry.key), TAKES.rule);
			if (setting !== void 0) settings.rules.push({
				name: String(entry.key),
				setting,
				line: lineOf(entry.key)
			});
		}
		else if (name === "enforces") {
			const written = readYaml(text.slice(key.range[1], value?.range[1]).replace(/^\s*:/, ""), lineOf(key));
			if (written?.type !== "mapping") refuse(value, name, message("takesClaimsByRule"));
			else settings.enforces = written.fields.map((one) => ({
				name: one.key,
				claims: readClaims(one.value, report),
				line: one.line
			}));
		} else {
			const meant = nearMiss(name, Object.keys(SettingsFile.entries));
			report("error", lineOf(key), message("unknownSetting", name, meant ? message("didYouMean", meant) : message("settingsKeys")));
		}
	}
	return settings;
}
export { parseSettings };
