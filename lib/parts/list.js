import { actionOf, brokenRules, byteLength, clip, groupBy, isStreamRule, kindOf, scopeText, sizeText } from "./core.js";
import { tableLines } from "./table.js";
// src/core/report/list.ts
const HEADINGS = {
	broken: "Broken: not working as written",
	always: "Always: in the opening block of every request",
	stream: "Stream: enforced on what the model does, and sent only when they fire",
	path: "Path: given with a matching file",
	"on-demand": "On demand: the model asks for them",
	manual: "Manual: given by /rules use NAME",
	disabled: "Disabled",
	builtin: "Built in: stream rules that come with the plugin",
	recommended: "Recommended: built in, and off until .agents/rules.yml gives them an action"
};
const MAX_DETAIL = 70;
function rowOf({ name, path, kind, origin, body, description = "", stream, globs, agents }, problems) {
	const valuesOf = (key) => stream?.conditions.filter((condition) => kindOf(condition).key === key).map(({ value }) => value) ?? [];
	return {
		name,
		path,
		kind,
		origin,
		bytes: byteLength(body),
		description,
		condition: valuesOf("condition"),
		astCondition: valuesOf("astCondition"),
		scope: stream?.scopes.map(scopeText) ?? [],
		globs,
		agents,
		problems
	};
}
function ruleRows({ rules, problems, snapshot }) {
	const byPath = groupBy(problems, ({ path }) => path);
	return [...rules, ...snapshot.unread].map((rule) => rowOf(rule, byPath.get(rule.path) ?? []));
}
function triggerText({ kind, stream, globs, description }) {
	if (kind === "path") return globs.join(", ");
	if (kind !== "stream" || !stream) return description ?? "";
	return description ?? [...stream.conditions, ...stream.limits ?? []].map(({ text }) => text).join("  ");
}
function groupOf(rule, broken) {
	if (broken.has(rule)) return "broken";
	if (rule.disabledBy === "default") return "recommended";
	return rule.origin === "builtin" && rule.kind === "stream" ? "builtin" : rule.kind;
}
function actionsText(rule, defaults) {
	const [inCalls, inProse] = [actionOf(rule, "tool", defaults), actionOf(rule, "text", defaults)];
	return rule.stream.action ?? (inCalls === inProse ? inCalls : `${inCalls} in calls, ${inProse} in prose`);
}
function listLines(all, shown, style, stateOf = () => void 0) {
	const broken = brokenRules(all);
	return Object.entries(HEADINGS).flatMap(([group, heading]) => {
		const rows = [...shown, ...all.snapshot.unread].filter((rule) => groupOf(rule, broken) === group).map((rule) => [
			rule.name,
			rule.origin,
			sizeText(byteLength(rule.body)),
			isStreamRule(rule) && group !== "broken" ? actionsText(rule, all.surroundings.config.ttsr) : "",
			stateOf(rule) ?? "",
			rule.agents.join(", "),
			rule.kind === "disabled" && group !== "recommended" ? rule.disabledBy ?? "" : "",
			clip(triggerText(rule), MAX_DETAIL)
		]);
		return rows.length > 0 ? [
			style.bold(heading),
			...tableLines([
				"Rule",
				"From",
				"Cost",
				"Action",
				"State",
				"Agents",
				"Off by",
				"About"
			], rows, style),
			""
		] : [];
	});
}
function problemLines(problems, style) {
	const rows = problems.map(({ path, line, severity, message }) => [
		`${path}:${line}`,
		severity,
		message
	]);
	return rows.length > 0 ? [
		style.bold("Problems"),
		...tableLines([
			"Place",
			"Severity",
			"Problem"
		], rows, style),
		""
	] : [];
}
function budgetLine({ block }, maxBytes) {
	return `The opening block takes ${sizeText(byteLength(block.text ?? ""))} of its ${sizeText(Math.max(0, maxBytes))} budget.`;
}
export { actionsText, budgetLine, listLines, problemLines, ruleRows };
