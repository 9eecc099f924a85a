import { actionOf, brokenRules, byteLength, clip, groupBy, isEnforcedRule, kindOf, message, plainProblem, scopeText, sizeText, wordsOfDisabledBy, wordsOfProblem } from "./core.js";
import { heading, paragraph } from "./cli.js";
// src/core/report/list.ts
const GROUPS = [
	"broken",
	"always",
	"stream",
	"path",
	"on-demand",
	"manual",
	"disabled",
	"builtin",
	"recommended"
];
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
		problems: problems.map(plainProblem)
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
const aboutText = (rule) => clip(triggerText(rule), MAX_DETAIL);
function groupOf(rule, broken) {
	if (broken.has(rule)) return "broken";
	if (rule.disabledBy === "default") return "recommended";
	return rule.origin === "builtin" && rule.kind === "stream" ? "builtin" : rule.kind;
}
function actionsText(rule, defaults) {
	const [inCalls, inProse] = [actionOf(rule, "tool", defaults), actionOf(rule, "text", defaults)];
	return rule.stream.action || inCalls === inProse ? message(`action.${rule.stream.action ?? inCalls}`) : message("action.bySource", message(`action.${inCalls}`), message(`action.${inProse}`));
}
const RULE_COLUMNS = [
	{ title: message("ruleColumn") },
	...[
		"from",
		"cost",
		"action",
		"state",
		"agents",
		"offBy"
	].map((name) => ({ title: message(`column.${name}`) })),
	{
		title: message("column.about"),
		isWide: true
	}
];
function listParts(all, shown, stateOf = () => void 0) {
	const broken = brokenRules(all);
	return GROUPS.flatMap((group) => {
		const rows = [...shown, ...all.snapshot.unread].filter((rule) => groupOf(rule, broken) === group).map((rule) => [
			rule.name,
			message(`origin.${rule.origin}`),
			sizeText(byteLength(rule.body)),
			isEnforcedRule(rule) && group !== "broken" ? actionsText(rule, all.surroundings.config.ttsr) : "",
			stateOf(rule) ?? "",
			rule.agents.join(", "),
			rule.kind === "disabled" && group !== "recommended" ? wordsOfDisabledBy(rule) ?? "" : "",
			aboutText(rule)
		]);
		return rows.length > 0 ? [heading(message(`group.${group}`)), {
			type: "table",
			columns: RULE_COLUMNS,
			rows
		}] : [];
	});
}
function problemParts(problems, title = message("problemsHeading")) {
	const columns = [
		{ title: message("column.place") },
		{ title: message("column.severity") },
		{
			title: message("column.problem"),
			isWide: true
		}
	];
	const rows = problems.map((problem) => [
		`${problem.path}:${problem.line}`,
		problem.severity === "error" ? {
			text: message("severity.error"),
			isBad: true
		} : message("severity.warning"),
		wordsOfProblem(problem)
	]);
	return rows.length > 0 ? [heading(title), {
		type: "table",
		columns,
		rows
	}] : [];
}
const budgetPart = ({ block, surroundings }) => paragraph(message("blockBudget", sizeText(byteLength(block.text ?? "")), sizeText(Math.max(0, surroundings.config.maxBytes))));
export { aboutText, actionsText, budgetPart, listParts, problemParts, ruleRows };
