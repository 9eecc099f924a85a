import { __exportAll } from "./rolldown-runtime.js";
import { statsOf } from "./stats.js";
import { NO_SETTINGS, SETTINGS_FILE, brokenRules, byRule, counted, describeViolation, givenIn, inEnglish, isUsersOwn, message, printable, sessionRules, whenGiven } from "./core.js";
import { budgetPart, listParts, problemParts } from "./list.js";
import { PLAIN, linesOf, tableLines } from "./cli.js";
import { readSnapshot, readStored, startFolderOf, startGuard, stepsOf, textOf, utterancesOf } from "./host.js";
// src/core/report/status.ts
const MAX_LISTED = 20;
const MAX_PROBLEMS = 200;
const atMost = (lines) => (lines.length > MAX_LISTED ? [...lines.slice(0, MAX_LISTED), `and ${lines.length - MAX_LISTED} more`] : lines).map((line) => `  ${printable(line)}`);
const timesFired = ({ fired }, rule) => fired.get(rule.path) ?? 0;
function stateOf(standing, rule) {
	const [times, { rules }] = [timesFired(standing, rule), standing];
	if (times > 0) return message("state.fired", times);
	if (rules.block.dropped.includes(rule)) return message("state.overBudget");
	return (whenGiven(standing, "path_match", rule) ?? whenGiven(standing, "user_request", rule)) && message("state.given");
}
function statusOf(standing) {
	const { rules, hasBegun, lateProblems = [], owed = [], changes = [], questions } = standing;
	const [broken, problems] = [brokenRules(rules), [...rules.problems, ...lateProblems]];
	const fired = rules.rules.filter((rule) => timesFired(standing, rule) > 0);
	const quiet = new Set(rules.rules.filter((rule) => !isUsersOwn(rule) && rule.kind === "stream" && !fired.includes(rule)));
	const counts = {
		active: rules.rules.filter((rule) => isUsersOwn(rule) && rule.kind !== "disabled" && !broken.has(rule)).length,
		broken: broken.size,
		problems: problems.length,
		owed: byRule(owed).size
	};
	const headline = [
		`${counted(counts.active, "rule")} ${hasBegun ? "active" : "will load with your first message"}`,
		counts.broken > 0 && `${counts.broken} broken`,
		hasBegun && `fired ${counted(fired.reduce((sum, rule) => sum + timesFired(standing, rule), 0), "time")}`,
		counts.owed > 0 && `${counts.owed} owed`,
		counted(counts.problems, "problem"),
		changes.length > 0 && `${counted(changes.length, "file")} changed on disk`
	];
	const owedRows = owed.slice(0, MAX_LISTED).map((one) => [one.rule.name, inEnglish(describeViolation(one))]);
	const shown = rules.rules.filter((rule) => !quiet.has(rule) && rule.disabledBy !== "default");
	const lines = [
		`${headline.filter(Boolean).join(", ")}.`,
		"",
		...owed.length > 0 ? [
			"Owed",
			...tableLines(["Rule", "Left undone"], owedRows, PLAIN),
			""
		] : [],
		...linesOf([...problemParts(problems.slice(0, MAX_PROBLEMS)), ...listParts(rules, shown, (rule) => stateOf(standing, rule))], PLAIN),
		"",
		...changes.length > 0 ? [
			"Changed on disk; /rules reload brings them in",
			...atMost(changes),
			""
		] : [],
		...shown.length + broken.size === 0 ? ["To add rules, use /rules adopt or /omfg, or save a Markdown file in .agents/rules."] : [],
		...quiet.size > 0 ? [`${counted(quiet.size, "built-in rule")} ${quiet.size === 1 ? "is" : "are"} watching too.`] : [],
		...questions && (rules.book.asking.size > 0 || questions.requests > 0) ? [`Questions have cost ${counted(questions.requests, "request")}, with ${questions.inputTokens} tokens in and ${questions.outputTokens} out.`] : [],
		...linesOf([budgetPart(rules)], PLAIN)
	];
	return {
		...counts,
		text: lines.join("\n"),
		advice: fired.map(({ name, body }) => [name, body])
	};
}
// src/core/report/changes.ts
function changesBetween(before, after) {
	const contents = ({ rules, unread, settings }) => new Map([
		...rules,
		...unread,
		...settings === NO_SETTINGS ? [] : [{
			path: SETTINGS_FILE,
			settings
		}]
	].map((file) => [file.path, JSON.stringify(file)]));
	const [old, current] = [contents(before), contents(after)];
	return [...new Set([...old.keys(), ...current.keys()])].filter((path) => old.get(path) !== current.get(path)).map((path) => `${path} (${!old.has(path) ? "new" : current.has(path) ? "changed" : "deleted"})`);
}
// src/host/session/status.ts
var status_exports = __exportAll({
	liveStatus: () => liveStatus,
	storedStatus: () => storedStatus
});
async function firedIn(steps, { rules }) {
	const { rules: rows } = await statsOf(rules, [{
		name: "",
		steps
	}]);
	return new Map(rows.map(({ path, fired }) => [path, fired]));
}
async function standingOf(ctx, state, rules) {
	const [{ agent, guard, outbox }, utterances] = [state, utterancesOf(state)];
	const asSteps = (texts) => texts.map((text, at) => ({
		type: "notice",
		id: `${at}`,
		text
	}));
	const waiting = outbox.waiting.map(textOf);
	const steps = await readStored(ctx, agent.id).then(({ events }) => [...stepsOf(events), ...asSteps(waiting)], () => asSteps([...utterances.flatMap((one) => one.by === "us" ? one.text : []), ...waiting]));
	return {
		rules,
		hasBegun: guard !== void 0 || agent.session.requestHeader() !== void 0,
		given: givenIn(utterances),
		fired: await firedIn(steps, rules),
		lateProblems: guard?.session.state.problems,
		questions: guard?.session.state.work.cost
	};
}
async function liveStatus(ctx, shared, agent, signal) {
	const state = shared.sessions.of(agent);
	const onDisk = await readSnapshot(ctx, shared, startFolderOf(agent), signal);
	const { session, frozen, names } = state.guard ?? (await startGuard(ctx, shared, agent, onDisk)).guard;
	const [owed, rules] = [await session.owed(), frozen.forAgent(names)];
	return statusOf({
		...await standingOf(ctx, state, rules),
		changes: changesBetween(rules.snapshot, onDisk),
		owed
	});
}
async function storedStatus(ctx, shared, id, signal) {
	const { session, events } = await readStored(ctx, id);
	const steps = stepsOf(events);
	const snapshot = await readSnapshot(ctx, shared, session.cwd ?? process.cwd(), signal);
	const names = ["main", ...session.agentPreset ? [session.agentPreset] : []];
	const rules = sessionRules(snapshot, shared.config, shared.platform, names);
	const notices = steps.flatMap((step) => step.type === "notice" ? step.text : []);
	return statusOf({
		rules,
		hasBegun: steps.length > 0,
		given: givenIn(notices.map((text) => ({
			by: "us",
			text,
			inThisTurn: false
		}))),
		fired: await firedIn(steps, rules)
	});
}
export { atMost, changesBetween, liveStatus, standingOf, stateOf, status_exports };
