import { replay as replay$1, replayLines, statsLines } from "./history.js";
import { statsOf } from "./stats.js";
import { PLAIN } from "./cli.js";
import { filesOf, keepGuard, readSnapshot, recentSessions, rulesFor, startFolderOf, startGuard } from "./host.js";
import { KINDS, RULE_EXTENSION, brokenRules, byteLength, inEnglish, isStreamRule, kindOf, nearMiss, printable, scopeText, sizeText, squash } from "./core.js";
import { actionsText, problemParts } from "./list.js";
import { linesOf } from "./parts.js";
import { standingOf, stateOf } from "./status.js";
import { tableLines, verbatim } from "./table.js";
// src/host/features/commands/invocation.ts
const snapshotFor = ({ ctx, shared, agent, signal }) => readSnapshot(ctx, shared, startFolderOf(agent), signal);
async function currentGuard(invocation, { freezes = false } = {}) {
	const { ctx, shared, agent, state } = invocation;
	if (state.guard) return state.guard;
	const started = await startGuard(ctx, shared, agent, await snapshotFor(invocation));
	return freezes ? keepGuard(shared, agent, started) : started.guard;
}
async function currentRules(invocation) {
	const { ctx, shared, agent, state } = invocation;
	return state.rules ?? rulesFor(ctx, shared, agent, await snapshotFor(invocation));
}
function requireStreamRules({ ttsr, frontmatter, maxBytes }) {
	if (!ttsr.enabled || frontmatter === "ignore" || maxBytes <= 0) throw new Error("The config turns stream rules off, so a new one would do nothing.\nSee ttsr.enabled, frontmatter and maxBytes in the profile.");
}
function splitWord(input) {
	const word = /^\S*/.exec(input)?.[0] ?? "";
	return [word, input.slice(word.length).trim()];
}
// src/host/features/commands/show.ts
function rulesNamed({ rules: loaded, snapshot }, typed) {
	if (typed === "") throw new Error("Give a rule's name. /rules lists them.");
	const rules = [...loaded, ...snapshot.unread];
	const exact = rules.filter(({ name }) => name === typed);
	if (exact.length > 0) return exact;
	const ending = (text) => `/${squash(text.replaceAll("\\", "/").replace(RULE_EXTENSION, ""))}`;
	const close = rules.filter(({ name, path }) => [name, path].some((own) => ending(own).endsWith(ending(typed))));
	const names = new Set(close.map(({ name }) => name));
	if (names.size === 1) return close;
	const meant = [...names].join(" or ") || nearMiss(typed.replace(RULE_EXTENSION, ""), rules.map(({ name }) => name));
	throw new Error(`No rule is named ${typed}. ${meant ? `Did you mean ${meant}?` : "/rules lists them."}`);
}
async function show(invocation) {
	const { ctx, state, shared, input } = invocation;
	const rules = await currentRules(invocation);
	const [standing, broken, { ttsr }] = [
		await standingOf(ctx, state, rules),
		brokenRules(rules),
		shared.config
	];
	return rulesNamed(rules, input).flatMap((rule) => {
		const { stream } = rule;
		const textsUnder = (key) => stream?.conditions.filter((condition) => kindOf(condition).key === key).map(({ text }) => text.replace(`${key}: `, ""));
		const facts = {
			path: [rule.path],
			description: [rule.description],
			...Object.fromEntries(KINDS.map(({ key, name }) => [key || name, textsUnder(key)])),
			before: [stream?.conditions.find(({ due }) => due)?.due?.text],
			scope: [stream?.scopes.map(scopeText).join(", ")],
			globs: [rule.globs.join(", ")],
			agents: [rule.agents.join(", ")],
			action: [isStreamRule(rule) ? inEnglish(actionsText(rule, ttsr)) : void 0],
			repeatMode: [stream && (stream.repeatMode ?? ttsr.repeatMode)]
		};
		const rows = Object.entries(facts).flatMap(([key, values = []]) => values.flatMap((value) => value ? [[key, value]] : []));
		const done = stateOf(standing, rule) ?? (rule.disabledBy ? `by ${rule.disabledBy}` : stream && "has not fired");
		const summary = [
			broken.has(rule) ? "broken" : rule.kind,
			rule.origin,
			sizeText(byteLength(rule.body)),
			done && inEnglish(done)
		];
		return [
			printable(`${rule.name}: ${summary.filter(Boolean).join(", ")}.`),
			"",
			...tableLines(["Key", "Value"], rows, PLAIN),
			"",
			...linesOf(problemParts([...rules.problems, ...standing.lateProblems ?? []].filter(({ path }) => path === rule.path)), PLAIN),
			"",
			...verbatim(rule.body),
			""
		];
	});
}
// src/host/features/commands/history.ts
const MAX_SESSIONS = 50;
function replayRules({ ctx, shared, signal }, rules, book, except) {
	const fs = ctx.get("fs");
	return replay$1(rules, recentSessions(ctx, book.root, MAX_SESSIONS, signal, except), {
		book,
		config: shared.config,
		parser: shared.platform.parser,
		today: fs && filesOf(fs, book.root, book.root)
	});
}
async function replay(invocation) {
	const current = await currentRules(invocation);
	const named = rulesNamed(current, invocation.input).filter(({ stream }) => stream);
	if (named.length === 0) throw new Error(`${invocation.input} has no condition, so there is nothing to replay.`);
	return replayLines(await replayRules(invocation, named, current.book), PLAIN);
}
async function stats(invocation) {
	const { book } = await currentRules(invocation);
	return statsLines(await statsOf(book.rules, recentSessions(invocation.ctx, book.root, MAX_SESSIONS, invocation.signal)), PLAIN);
}
export { currentGuard, currentRules, replay, replayRules, requireStreamRules, rulesNamed, show, splitWord, stats };
