const require_core = require("./core.cjs");
const require_parts = require("./parts.cjs");
const require_other_tools = require("./other-tools.cjs");
const require_project = require("./project.cjs");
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
	const valuesOf = (key) => stream?.conditions.filter((condition) => require_core.kindOf(condition).key === key).map(({ value }) => value) ?? [];
	return {
		name,
		path,
		kind,
		origin,
		bytes: require_core.byteLength(body),
		description,
		condition: valuesOf("condition"),
		astCondition: valuesOf("astCondition"),
		scope: stream?.scopes.map(require_core.scopeText) ?? [],
		globs,
		agents,
		problems: problems.map(require_core.plainProblem)
	};
}
function ruleRows({ rules, problems, snapshot }) {
	const byPath = require_core.groupBy(problems, ({ path }) => path);
	return [...rules, ...snapshot.unread].map((rule) => rowOf(rule, byPath.get(rule.path) ?? []));
}
function triggerText({ kind, stream, globs, description }) {
	if (kind === "path") return globs.join(", ");
	if (kind !== "stream" || !stream) return description ?? "";
	return description ?? [...stream.conditions, ...stream.limits ?? []].map(({ text }) => text).join("  ");
}
const aboutText = (rule) => require_core.clip(triggerText(rule), MAX_DETAIL);
function groupOf(rule, broken) {
	if (broken.has(rule)) return "broken";
	if (rule.disabledBy === "default") return "recommended";
	return rule.origin === "builtin" && rule.kind === "stream" ? "builtin" : rule.kind;
}
function actionsText(rule, defaults) {
	const [inCalls, inProse] = [require_core.actionOf(rule, "tool", defaults), require_core.actionOf(rule, "text", defaults)];
	return rule.stream.action || inCalls === inProse ? require_core.message(`action.${rule.stream.action ?? inCalls}`) : require_core.message("action.bySource", require_core.message(`action.${inCalls}`), require_core.message(`action.${inProse}`));
}
const RULE_COLUMNS = [
	{ title: require_core.message("ruleColumn") },
	...[
		"from",
		"cost",
		"action",
		"state",
		"agents",
		"offBy"
	].map((name) => ({ title: require_core.message(`column.${name}`) })),
	{
		title: require_core.message("column.about"),
		isWide: true
	}
];
function listParts(all, shown, stateOf = () => void 0) {
	const broken = require_core.brokenRules(all);
	return GROUPS.flatMap((group) => {
		const rows = [...shown, ...all.snapshot.unread].filter((rule) => groupOf(rule, broken) === group).map((rule) => [
			rule.name,
			require_core.message(`origin.${rule.origin}`),
			require_core.sizeText(require_core.byteLength(rule.body)),
			require_core.isEnforcedRule(rule) && group !== "broken" ? actionsText(rule, all.surroundings.config.ttsr) : "",
			stateOf(rule) ?? "",
			rule.agents.join(", "),
			rule.kind === "disabled" && group !== "recommended" ? require_core.wordsOfDisabledBy(rule) ?? "" : "",
			aboutText(rule)
		]);
		return rows.length > 0 ? [require_parts.heading(require_core.message(`group.${group}`)), {
			type: "table",
			columns: RULE_COLUMNS,
			rows
		}] : [];
	});
}
function problemParts(problems, title = require_core.message("problemsHeading")) {
	const columns = [
		{ title: require_core.message("column.place") },
		{ title: require_core.message("column.severity") },
		{
			title: require_core.message("column.problem"),
			isWide: true
		}
	];
	const rows = problems.map((problem) => [
		`${problem.path}:${problem.line}`,
		problem.severity === "error" ? {
			text: require_core.message("severity.error"),
			isBad: true
		} : require_core.message("severity.warning"),
		require_core.wordsOfProblem(problem)
	]);
	return rows.length > 0 ? [require_parts.heading(title), {
		type: "table",
		columns,
		rows
	}] : [];
}
const budgetPart = ({ block, surroundings }) => require_parts.paragraph(require_core.message("blockBudget", require_core.sizeText(require_core.byteLength(block.text ?? "")), require_core.sizeText(Math.max(0, surroundings.config.maxBytes))));
// src/cli/list.ts
async function list(options) {
	const project = await require_project.openProject(options);
	const rules = await require_project.loadRules(project);
	if (options.json) await require_project.printJson(ruleRows(rules));
	else await require_project.print(require_parts.linesOf([
		...listParts(rules, rules.rules),
		...problemParts(rules.problems),
		budgetPart(rules)
	], require_project.style));
	const why = (options.profile ?? options.config) === void 0 ? "--profile NAME or --config FILE reads your own." : "No agents-rules row sets any.";
	require_project.note(project.configFile ? `Config: ${project.configFile}` : `Config: the defaults. ${why}`);
	for (const { tool, paths } of require_other_tools.unreadFolders(project, rules.snapshot)) {
		const where = paths.some((path) => path.startsWith("~")) ? " in the profile's config" : "";
		require_project.note(`Not read: ${paths.join(", ")}. To load those rules, add "${tool}" to sources${where}.`);
	}
}
exports.list = list;
