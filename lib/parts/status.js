import { __exportAll } from "./rolldown-runtime.js";
import { statsOf } from "./stats.js";
import { NO_SETTINGS, SETTINGS_FILE, brokenRules, clip, describeViolation, givenIn, groupBy, inEnglish, isEnforcedRule, isUsersOwn, message, sha256Of, whenGiven } from "./core.js";
import { Shelf, followClaims } from "./shelf.js";
import { aboutText, actionsText, budgetPart, listParts, problemParts } from "./list.js";
import { heading, paragraph } from "./cli.js";
import { lookAtStored, readSnapshot, readStored, startFolderOf, startGuard, stepsOf, textOf, utterancesOf } from "./host.js";
// src/core/report/changes.ts
const MAX_QUOTE = 200;
const VERSION_LENGTH = 8;
function contentsOf({ snapshot, packages }) {
	const { settings } = snapshot;
	const all = [...[snapshot, ...packages.values()].flatMap((one) => one ? [...one.rules, ...one.problems] : []), ...settings === NO_SETTINGS ? [] : [{
		path: SETTINGS_FILE,
		settings
	}]];
	return new Map([...groupBy(all, ({ path }) => path)].map(([path, own]) => [path, JSON.stringify(own)]));
}
function digestOfContents(contents) {
	const sorted = [...contents.values()].sort().join("\n");
	return sha256Of(Buffer.from(sorted)).slice(0, VERSION_LENGTH);
}
const versionOfRuleFiles = (rules) => digestOfContents(contentsOf(rules));
const claimsOf = ({ name, enforces = [] }, { enforces: named = [] }) => [...enforces, ...named.flatMap((entry) => entry.name === name ? entry.claims : [])];
function rolesIn(all) {
	const [broken, { unread, settings }] = [brokenRules(all), all.snapshot];
	function effectOf(rule) {
		if (broken.has(rule)) return message("effect.broken");
		if (isEnforcedRule(rule)) return actionsText(rule, all.surroundings.config.ttsr);
		return message(`effect.${rule.kind === "stream" ? "disabled" : rule.kind}`);
	}
	return new Map([...all.rules, ...unread].map((rule) => [rule.path, {
		rule,
		isBroken: broken.has(rule),
		effect: effectOf(rule),
		claims: claimsOf(rule, settings)
	}]));
}
const gistOf = (role) => JSON.stringify(role && [role.effect, role.claims.map(({ file, says }) => [file, says])]);
const labelOf = ({ name, path, origin, inPackage }) => origin === "builtin" || origin === "project" && !inPackage ? name : path;
function tableRowsOf({ rule, isBroken, effect, claims }, was, isEdited, untraced) {
	const edit = !was ? "new" : was.isBroken && !isBroken ? "mended" : "changed";
	const action = was && edit !== "mended" && inEnglish(was.effect) !== inEnglish(effect) ? message("effect.was", effect, was.effect) : effect;
	const [first = aboutText(rule), ...others] = claims.map((claim) => {
		const quotation = clip(claim.says.replace(/\s+/g, " "), MAX_QUOTE);
		return untraced.has(claim) ? {
			text: message("claim.untraced", claim.file, quotation),
			isBad: true
		} : message(isEnforcedRule(rule) && !isBroken ? "claim.enforced" : "claim.idle", claim.file, quotation);
	});
	const change = message(`change.${isEdited ? edit : "indirectly"}`);
	return [[
		labelOf(rule),
		change,
		isBroken ? {
			text: action,
			isBad: true
		} : action,
		first
	], ...others.map((claim) => [
		"",
		"",
		"",
		claim
	])];
}
function settingParts(before, after) {
	const valuesOf = ({ action, sources, rules }) => new Map([
		["action", action],
		["sources", sources.join(", ")],
		...rules.map(({ name, setting }) => [`rules.${name}`, String(setting)])
	]);
	const [old, current] = [valuesOf(before), valuesOf(after)];
	const shown = (value) => value || message("setting.unset");
	const rows = [...new Set([...current.keys(), ...old.keys()])].filter((key) => old.get(key) !== current.get(key)).map((key) => [key, message("effect.was", shown(current.get(key)), shown(old.get(key)))]);
	const columns = [{ title: message("setting.column") }, {
		title: message("setting.now"),
		isWide: true
	}];
	return rows.length > 0 ? [heading(SETTINGS_FILE), {
		type: "table",
		columns,
		rows
	}] : [];
}
async function followClaimsOf(rules, all, files) {
	if (!files) return {
		untraced: new Set(),
		problems: []
	};
	const { snapshot } = all;
	const isIn = (some, name) => some.some((rule) => rule.name === name);
	const settings = {
		...snapshot.settings,
		enforces: snapshot.settings.enforces?.filter(({ name }) => isIn(rules, name) || !isIn(all.rules, name))
	};
	return followClaims({
		rules,
		snapshot: {
			...snapshot,
			settings
		}
	}, new Shelf(files, all));
}
async function ruleChangesBetween(frozen, onDisk, agent) {
	const [old, current] = [contentsOf(frozen), contentsOf(onDisk)];
	const edited = new Set([...current.keys(), ...old.keys()].filter((path) => old.get(path) !== current.get(path)));
	if (edited.size === 0) return void 0;
	const [before, after] = [frozen.forAgent(agent), onDisk.forAgent(agent)];
	const [were, are] = [rolesIn(before), rolesIn(after)];
	const isAffected = (path) => edited.has(path) || gistOf(were.get(path)) !== gistOf(are.get(path));
	const affected = [...are.values()].filter(({ rule }) => isAffected(rule.path));
	const gone = [...were.values()].filter(({ rule }) => !are.has(rule.path));
	const settings = settingParts(before.snapshot.settings, after.snapshot.settings);
	const isShown = (path) => were.has(path) || are.has(path) || path === ".agents/rules.yml" && settings.length > 0;
	const followed = await followClaimsOf(affected.map(({ rule }) => rule), after, onDisk.port());
	const rows = [
		...affected.flatMap((role) => tableRowsOf(role, were.get(role.rule.path), edited.has(role.rule.path), followed.untraced)),
		...gone.map(({ rule, effect }) => [
			labelOf(rule),
			message(edited.has(rule.path) ? "change.deleted" : "change.indirectly"),
			message("effect.was", message("effect.disabled"), effect),
			aboutText(rule)
		]),
		...[...edited].filter((path) => !isShown(path)).map((path) => [
			path,
			message(`change.${!old.has(path) ? "new" : current.has(path) ? "changed" : "deleted"}`),
			"",
			""
		])
	];
	const columns = [
		{ title: message("ruleColumn") },
		{ title: message("changes.column") },
		{ title: message("column.action") },
		{
			title: message("column.about"),
			isWide: true
		}
	];
	const known = new Set(before.problems.map((problem) => JSON.stringify(problem)));
	const problems = [...after.problems.filter((problem) => edited.has(problem.path) || !known.has(JSON.stringify(problem))), ...followed.problems];
	const tables = [...rows.length > 0 ? [{
		type: "table",
		columns,
		rows
	}] : [], ...settings];
	return {
		files: edited.size,
		version: digestOfContents(current),
		tables,
		problems
	};
}
const errorsIn = ({ problems }) => problems.filter(({ severity }) => severity === "error").length;
const changeParts = ({ tables, problems }) => [...tables, ...problemParts(problems, message("changes.problems"))];
// src/core/report/status.ts
const MAX_UNDONE = 10;
const MAX_PROBLEMS = 200;
const timesFired = ({ fired }, rule) => fired.get(rule.path) ?? 0;
function stateOf(standing, rule) {
	const [times, { rules }] = [timesFired(standing, rule), standing];
	if (times > 0) return message("state.fired", times);
	if (rules.block.dropped.includes(rule)) return message("state.overBudget");
	return (whenGiven(standing, "path_match", rule) ?? whenGiven(standing, "user_request", rule)) && message("state.given");
}
const owedByRule = (owed) => [...groupBy(owed, ({ rule }) => rule.name)].map(([rule, own]) => ({
	rule,
	undone: [...own.slice(0, MAX_UNDONE).map((one) => describeViolation(one)), ...own.length > MAX_UNDONE ? [message("andMore", own.length - MAX_UNDONE)] : []]
}));
function statusOf(standing) {
	const { rules, hasBegun, lateProblems = [], changes, questions } = standing;
	const [broken, problems] = [brokenRules(rules), [...rules.problems, ...lateProblems]];
	const fired = rules.rules.filter((rule) => timesFired(standing, rule) > 0);
	const quiet = new Set(rules.rules.filter((rule) => !isUsersOwn(rule) && rule.kind === "stream" && !fired.includes(rule)));
	const active = rules.rules.filter((rule) => isUsersOwn(rule) && rule.kind !== "disabled" && !broken.has(rule)).length;
	const owed = owedByRule(standing.owed ?? []);
	const times = fired.reduce((sum, rule) => sum + timesFired(standing, rule), 0);
	const errors = changes ? errorsIn(changes) : 0;
	const clauses = [
		message(hasBegun ? "status.active" : "status.willLoad", active),
		broken.size > 0 && message("status.broken", broken.size),
		hasBegun && message("state.fired", times),
		owed.length > 0 && message("status.owed", owed.length),
		(problems.length > 0 || !changes?.problems.length) && message("problemCount", problems.length),
		changes && message("changes.count", changes.files),
		errors > 0 && message("status.errorsOnDisk", errors)
	].flatMap((clause) => clause || []);
	const shown = rules.rules.filter((rule) => !quiet.has(rule) && rule.disabledBy !== "default");
	const remarks = [
		shown.length + broken.size === 0 && !changes && message("status.howToAdd"),
		quiet.size > 0 && message("status.watching", quiet.size),
		questions && (rules.book.asking.size > 0 || questions.requests > 0) && message("status.questions", questions.requests, questions.inputTokens, questions.outputTokens)
	].flatMap((remark) => remark || []);
	return {
		active,
		broken: broken.size,
		problems: problems.length,
		summary: message("sentence", message("clauses", clauses)),
		owed,
		changes: changes && {
			files: changes.files,
			problems: changes.problems.length,
			errors,
			version: changes.version,
			parts: changeParts(changes)
		},
		parts: [
			...problemParts(problems.slice(0, MAX_PROBLEMS)),
			...listParts(rules, shown, (rule) => stateOf(standing, rule)),
			...remarks.map(paragraph),
			budgetPart(rules)
		],
		advice: fired.map(({ name, body }) => [name, body])
	};
}
function overviewOf({ summary, owed, changes, parts }) {
	const columns = [{ title: message("ruleColumn") }, {
		title: message("status.undone"),
		isWide: true
	}];
	const rows = owed.flatMap(({ rule, undone }) => undone.map((one) => [rule, one]));
	return [
		paragraph(summary),
		...rows.length > 0 ? [heading(message("status.owedHeading")), {
			type: "table",
			columns,
			rows
		}] : [],
		...changes ? [heading(message("changes.heading")), ...changes.parts] : [],
		...parts
	];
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
async function comparedWith({ frozen, names }, onDisk) {
	if (onDisk.failed) return frozen.snapshot.failed ? {} : { unreadable: onDisk.problems };
	return { changes: await ruleChangesBetween(frozen, await frozen.reread(onDisk), names) };
}
async function liveStatus(ctx, shared, agent, signal) {
	const state = shared.sessions.of(agent);
	const onDisk = await readSnapshot(ctx, shared, startFolderOf(agent), signal);
	const { session, frozen, names } = state.guard ?? (await startGuard(ctx, shared, agent, onDisk)).guard;
	const [owed, rules] = [await session.owed(), frozen.forAgent(names)];
	const { changes, unreadable = [] } = state.guard ? await comparedWith(state.guard, onDisk) : {};
	const { lateProblems = [], ...standing } = await standingOf(ctx, state, rules);
	return statusOf({
		...standing,
		lateProblems: [...unreadable, ...lateProblems],
		changes,
		owed
	});
}
async function storedStatus(ctx, shared, id, signal) {
	const { session: header, events } = await readStored(ctx, id);
	const steps = stepsOf(events);
	const snapshot = await readSnapshot(ctx, shared, header.cwd ?? process.cwd(), signal);
	const { session, frozen, names } = await lookAtStored(ctx, shared, header, snapshot);
	const [owed, rules] = [await session.owed(), frozen.forAgent(names)];
	const notices = steps.flatMap((step) => step.type === "notice" ? step.text : []);
	return statusOf({
		rules,
		hasBegun: steps.length > 0,
		given: givenIn(notices.map((text) => ({
			by: "us",
			text,
			inThisTurn: false
		}))),
		fired: await firedIn(steps, rules),
		owed,
		questions: session.state.work.cost
	});
}
export { changeParts, comparedWith, errorsIn, liveStatus, overviewOf, ruleChangesBetween, standingOf, stateOf, status_exports, versionOfRuleFiles };
