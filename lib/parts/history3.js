import { replayParts, replaySessions, statsParts } from "./history.js";
import { statsOf } from "./stats.js";
import { KINDS, RULE_EXTENSION, WordedError, brokenRules, byteLength, isEnforcedRule, kindOf, message, nearMiss, scopeText, sizeText, squash, wordsOfDisabledBy } from "./core.js";
import { filesOf, keepGuard, readSnapshot, recentSessions, rulesFor, startFolderOf, startGuard } from "./host.js";
import { actionsText, problemParts } from "./list.js";
import { paragraph } from "./cli.js";
import { standingOf, stateOf } from "./status.js";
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
function requireEnforcedRules({ ttsr, frontmatter, maxBytes }) {
	if (!ttsr.enabled || frontmatter === "ignore" || maxBytes <= 0) throw new WordedError(message("omfg.enforcedRulesOff"));
}
function splitWord(input) {
	const word = /^\S*/.exec(input)?.[0] ?? "";
	return [word, input.slice(word.length).trim()];
}
// src/host/features/commands/show.ts
function rulesNamed({ rules: loaded, snapshot }, typed) {
	if (typed === "") throw new WordedError(message("sentences", [message("name.missing"), message("name.listed")]));
	const rules = [...loaded, ...snapshot.unread];
	const exact = rules.filter(({ name }) => name === typed);
	if (exact.length > 0) return exact;
	const ending = (text) => `/${squash(text.replaceAll("\\", "/").replace(RULE_EXTENSION, ""))}`;
	const close = rules.filter(({ name, path }) => [name, path].some((own) => ending(own).endsWith(ending(typed))));
	const names = new Set(close.map(({ name }) => name));
	if (names.size === 1) return close;
	const meant = names.size > 0 ? message("alternatives", [...names]) : nearMiss(typed.replace(RULE_EXTENSION, ""), rules.map(({ name }) => name));
	const hint = meant ? message("didYouMean", meant) : message("name.listed");
	throw new WordedError(message("sentences", [message("name.unknown", typed), hint]));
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
			action: [isEnforcedRule(rule) ? actionsText(rule, ttsr) : void 0],
			repeatMode: [stream && (stream.repeatMode ?? ttsr.repeatMode)]
		};
		const rows = Object.entries(facts).flatMap(([key, values = []]) => values.flatMap((value) => value ? [[key, value]] : []));
		const cause = wordsOfDisabledBy(rule);
		const done = stateOf(standing, rule) ?? (cause ? message("show.disabledBy", cause) : stream && message("show.notFired"));
		const summary = [
			message(`show.${broken.has(rule) ? "broken" : rule.kind}`),
			message(`origin.${rule.origin}`),
			sizeText(byteLength(rule.body)),
			...done ? [done] : []
		];
		return [
			paragraph(message("show.summary", rule.name, summary)),
			{
				type: "table",
				columns: [{ title: message("show.key") }, {
					title: message("show.value"),
					isWide: true
				}],
				rows
			},
			...problemParts([...rules.problems, ...standing.lateProblems ?? []].filter(({ path }) => path === rule.path)),
			...rule.body ? [{
				type: "verbatim",
				text: rule.body
			}] : []
		];
	});
}
// src/host/features/commands/history.ts
const MAX_SESSIONS = 50;
function replayRules({ ctx, shared, signal }, rules, book, except) {
	const fs = ctx.get("fs");
	return replaySessions(rules, recentSessions(ctx, book.root, MAX_SESSIONS, signal, except), {
		book,
		config: shared.config,
		parser: shared.platform.parser,
		today: fs && filesOf(fs, book.root, book.root)
	});
}
async function replay(invocation) {
	const current = await currentRules(invocation);
	const named = rulesNamed(current, invocation.input).filter(({ stream }) => stream);
	if (named.length === 0) throw new WordedError(message("replay.noCondition", invocation.input));
	return replayParts(await replayRules(invocation, named, current.book));
}
async function stats(invocation) {
	const { book } = await currentRules(invocation);
	return statsParts(await statsOf(book.rules, recentSessions(invocation.ctx, book.root, MAX_SESSIONS, invocation.signal)));
}
export { currentGuard, currentRules, replay, replayRules, requireEnforcedRules, rulesNamed, show, snapshotFor, splitWord, stats };
