import { __exportAll } from "./rolldown-runtime.js";
import { NO_SETTINGS, RULE_EXTENSION, SETTINGS_FILE, WordedError, actionOf, addTo, brokenRules, byteLength, changeEvent, clip, contains, describeViolation, failureFrom, givenIn, groupBy, inEnglish, isEnforcedRule, isSendable, isUsersOwn, message, projectPath, readFrames, reportTo, rulesOfOldApproval, sha256Of, sizeText, sourceIfText, splitHeader, valueAt, whenGiven, withinTime, wordsOfDisabledBy, wordsOfProblem } from "./core.js";
const { dirname, resolve } = process.getBuiltinModule("node:path");
import { heading, paragraph } from "./parts.js";
import { lookAtStored, readSnapshot, readStored, startFolderOf, startGuard, stepsOf, textOfMessage, utterancesOf } from "./host.js";
// src/core/history/tally.ts
const dateOf = (time) => time === void 0 ? void 0 : new Date(time).toJSON() ?? void 0;
var Tally = class {
	summary = {
		sessions: 0,
		calls: 0
	};
	session = "";
	seenSessions = new Set();
	seenSteps = new Set();
	since;
	constructor(since = -1e400) {
		this.since = since;
	}
	async *each(sessions) {
		for await (const session of sessions) {
			this.session = session.name;
			yield session;
		}
	}
	counts(step) {
		const { seenSteps } = this;
		const { type, id, time = -1e400 } = step;
		if (step.type === "start") this.session = step.session ?? this.session;
		if (type === "start" || time < this.since) return false;
		this.summary.sessions = this.seenSessions.add(this.session).size;
		if (seenSteps.size === seenSteps.add(`${type} ${id}`).size) return false;
		if (type === "call" || type === "judged-call") this.summary.calls++;
		return true;
	}
};
// src/core/history/stats.ts
const WENT_THROUGH = [
	"let-through",
	"left-undone",
	"fail"
];
async function statsOf(rules, sessions, since) {
	const rows = rules.map(({ name, path }) => ({
		name,
		path,
		fired: 0,
		letThrough: 0,
		lastFired: null
	}));
	const rowOf = (name, path) => rows.findLast((row) => row.name === name && row.path === (path ?? row.path));
	const tally = new Tally(since);
	for await (const { steps } of tally.each(sessions)) for await (const step of steps) {
		if (!tally.counts(step)) continue;
		const date = dateOf(step.time) ?? "";
		function count(row, key) {
			if (!row) return;
			row[key]++;
			if (date > (row.lastFired ?? "")) row.lastFired = date;
		}
		if (step.type === "approval") for (const name of rulesOfOldApproval(step.reason)) count(rowOf(name), "fired");
		const firings = step.type === "notice" ? readFrames(step.text) : step.type === "firing" ? [step] : [];
		for (const { outcome, rule, path } of firings) if (outcome !== "given") count(rowOf(rule, path), WENT_THROUGH.includes(outcome) ? "letThrough" : "fired");
	}
	return {
		rules: rows.sort((a, b) => b.fired + b.letThrough - a.fired - a.letThrough),
		summary: tally.summary
	};
}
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
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const TAGS_AT_LINE_ENDS = /^[ \t]*(?:<\/?[a-z][^<>]*>)+|<\/[a-z][^<>]*>[ \t]*$/gim;
const ONLY_IMPORTS = /^(?:@\S+\s*)+$/;
const WRAP_IN_CJK = /(?<=[\u3000-\u9FFF\uFF00-\uFFEF])\n(?=[\u3000-\u9FFF\uFF00-\uFFEF])/g;
const lineBreaksOf = (text) => text.replace(/[^\n]/g, "");
const sourceOf = ({ position }, markdown) => markdown.slice(position?.start.offset, position?.end.offset);
function plainText(node, markdown) {
	if (node.type === "inlineCode") return `\`${node.value}\``;
	if (node.type === "break") return "\n";
	if (node.type === "html") return node.value.replace(COMMENT, "").replace(/^<br\s*\/?>$/i, "\n");
	if (node.type === "text") return node.value.replace(/\*\*([^\s*/.][^*]*)\*\*/g, "$1");
	if (!("children" in node)) return "value" in node ? node.value : "";
	const inner = node.children.map((child) => plainText(child, markdown)).join(node.type === "tableRow" ? " | " : "");
	return (/^[./].*[./]$/s.test(inner) || markdown.startsWith("_.py", (node.position?.end.offset ?? 1) - 1)) && /emphasis|strong/.test(node.type) ? sourceOf(node, markdown) : inner;
}
async function passagesOf(fileText) {
	const [{ fromMarkdown }, { gfmTable }, { gfmTableFromMarkdown }] = await Promise.all([
		import("mdast-util-from-markdown"),
		import("micromark-extension-gfm-table"),
		import("mdast-util-gfm-table")
	]);
	const passages = [];
	function read(markdown, firstLine, disabled = []) {
		const lineOf = ({ position }) => firstLine + (position?.start.line ?? 1) - 1;
		function visit(node, parent, item) {
			if (node.type === "html") return read(node.value.replace(COMMENT, lineBreaksOf).replace(TAGS_AT_LINE_ENDS, lineBreaksOf), lineOf(node), ["htmlFlow", "codeIndented"]);
			if (!/^(?:paragraph|tableRow|heading|code)$/.test(node.type)) {
				const own = node.type === "listItem" ? {
					line: lineOf(node),
					text: ""
				} : void 0;
				for (const child of "children" in node ? node.children : []) visit(child, node, own);
				return;
			}
			const text = plainText(node, markdown).replace(WRAP_IN_CJK, "").replace(/\s+/g, " ").trim();
			const instruction = (node.type === "paragraph" || parent?.type === "table" && parent.children[0] !== node) && /[\p{L}\p{N}]/u.test(text) && !ONLY_IMPORTS.test(text) ? item ?? {
				line: lineOf(node),
				text: ""
			} : void 0;
			if (instruction) instruction.text = `${instruction.text} ${text}`.trim();
			passages.push({
				text,
				source: sourceOf(node, markdown).replace(COMMENT, ""),
				instruction
			});
		}
		const extensions = [gfmTable(), { disable: { null: disabled } }];
		visit(fromMarkdown(markdown, {
			extensions,
			mdastExtensions: [gfmTableFromMarkdown()]
		}));
	}
	const { body } = splitHeader(fileText);
	return withinTime(5e3, () => {
		read(body.text, body.line);
		return passages;
	});
}
// src/core/coverage/document.ts
const TOKEN = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]+|[^\s`|\p{Cf}\uFE0F]/gu;
const MARKERS = /(?<!\S)(?:[-*+>]|#+|[|:-]{3,})(?=\s)/g;
const LIST_NUMBERS = /(?<!\S)\d\d?[.)](?=\s)/g;
const tokensOf = (text) => text.normalize("NFKC").toLowerCase().replace(/[‘’“”"]/g, "'").replace(/[‐–—]/g, "-").match(TOKEN) ?? [];
const keyOf = (text) => tokensOf(text).map((token) => ` ${token}`).join("");
const quotedKeyOf = (text) => keyOf(text).replace(/(?<! [.,;:!。])(?: [.,;:!。])+$/, "");
const wordsOf = (text) => tokensOf(text).filter((token) => /[\p{L}\p{N}]/u.test(token));
function indexOf(passages, read) {
	const keys = passages.map((passage) => keyOf(read(passage)));
	return {
		key: `${keys.join("")} `,
		owners: passages.flatMap((one, at) => Array(keys[at]?.length ?? 0).fill(one))
	};
}
var Document = class {
	path;
	instructions;
	isQuotable;
	indexes;
	constructor(path, passages, isQuotable) {
		this.path = path;
		this.isQuotable = isQuotable;
		this.instructions = instructionsIn(passages);
		this.indexes = [
			indexOf(passages, ({ text }) => text),
			indexOf(passages, ({ source }) => source),
			indexOf(passages, ({ text, instruction }) => instruction ? text.replace(MARKERS, "") : "")
		];
	}
	async placesOf(says) {
		const unmarked = says.replace(MARKERS, "");
		for (const reading of new Set([
			says,
			unmarked,
			unmarked.replace(LIST_NUMBERS, "")
		])) {
			const asMarkdown = (await passagesOf(reading) ?? []).map(({ text }) => text).join(" ");
			const places = this.find(quotedKeyOf(reading)) ?? this.find(quotedKeyOf(asMarkdown));
			if (places) return places;
		}
		return [];
	}
	find(wanted) {
		const index = this.indexes.find(({ key }) => key.includes(`${wanted} `));
		if (!index || wanted === "") return void 0;
		const { key, owners } = index;
		const places = [];
		for (let at = key.indexOf(`${wanted} `); at >= 0; at = key.indexOf(`${wanted} `, at + wanted.length)) places.push(instructionsIn(owners.slice(at, at + wanted.length)));
		return places;
	}
	nearestTo(says) {
		const wanted = new Set(wordsOf(says));
		const [best] = this.instructions.map((instruction) => ({
			instruction,
			shared: new Set(wordsOf(instruction.text).filter((word) => wanted.has(word))).size
		})).sort((a, b) => b.shared - a.shared || a.instruction.text.length - b.instruction.text.length);
		return best && best.shared > wanted.size / 2 ? best.instruction : void 0;
	}
};
const instructionsIn = (passages) => [...new Set(passages.flatMap(({ instruction }) => instruction ?? []))];
function meantBy(says, places) {
	const isClear = new Set(places.flatMap(([first]) => first ?? [])).size <= (wordsOf(says).length < 4 ? 1 : 3);
	const isWhole = ({ text }) => wordsOf(text).join() === wordsOf(says).join();
	return [...new Set(places.flat())].filter((instruction) => isClear || isWhole(instruction));
}
// src/core/coverage/claims.ts
async function quotedIn(shelf, path, says) {
	const document = await shelf.open(path).catch(failureFrom);
	if (document && "id" in document) return message("claimedFileUnreadable", path, document);
	if (!document) return void 0;
	const quotation = clip(says.replace(/\s+/g, " "), 80);
	const places = await document.placesOf(says);
	if (places.length === 0) {
		const nearest = document.isQuotable && RULE_EXTENSION.test(document.path) ? document.nearestTo(says) : void 0;
		const hint = nearest ? [message("nearestInstruction", nearest.line, clip(nearest.text, 200))] : [];
		return message("sentences", [
			message("noLongerSays", path, quotation),
			...hint,
			message("quoteAnew")
		]);
	}
	const [meant, count] = [meantBy(says, places), new Set(places.flat()).size];
	return meant.length > 0 || count === 0 ? meant : message("quotationIsAmbiguous", quotation, count, path);
}
async function quotedBy({ file, says }, { inPackage }, shelf) {
	const path = file.replaceAll("\\", "/");
	const own = inPackage && await quotedIn(shelf, `${inPackage.folder}/${path}`, says);
	if (Array.isArray(own)) return own;
	const fromRoot = await quotedIn(shelf, path, says);
	if (Array.isArray(fromRoot)) return fromRoot;
	return own ?? fromRoot ?? message("claimedFileMissing", file);
}
async function followClaims({ rules, snapshot }, shelf) {
	const claimants = new Map();
	const untraced = new Set();
	const problems = [];
	async function follow(rule, claims, report) {
		for (const claim of claims) {
			const quoted = await quotedBy(claim, rule, shelf);
			if (Array.isArray(quoted)) for (const instruction of quoted) addTo(claimants, instruction, rule);
			else {
				untraced.add(claim);
				report?.("warning", claim.line, quoted);
			}
		}
	}
	for (const rule of rules) await follow(rule, rule.enforces ?? [], rule.origin === "global" ? void 0 : reportTo(problems, rule.path));
	const report = reportTo(problems, SETTINGS_FILE);
	for (const { name, claims, line } of snapshot.settings.enforces ?? []) {
		const rule = rules.find((one) => one.name === name);
		if (rule) await follow(rule, claims, report);
		else report("warning", line, message("claimNamesNoRule", name));
	}
	return {
		claimants,
		untraced,
		problems
	};
}
// src/core/coverage/shelf.ts
const MAX_BYTES = 262144;
const LINK_AS_TEXT = /^(?!@)[\w./-]+\.md$/i;
var Shelf = class {
	files;
	realRoot;
	book;
	documents = new Map();
	constructor(files, { snapshot, book }) {
		this.files = files;
		this.realRoot = snapshot.realRoot;
		this.book = book;
	}
	async open(path, mayBeLink = true) {
		const entry = await this.files.follow(resolve(this.realRoot, path));
		if (!contains(this.realRoot, entry?.realPath ?? resolve(this.realRoot, path))) throw new WordedError(message("documentLeadsOut"));
		if (!entry) return void 0;
		if (entry.type !== "file") throw new WordedError(message("documentIsNoFile"));
		if ((entry.size ?? 0) > MAX_BYTES) throw new WordedError(message("documentTooLarge", sizeText(MAX_BYTES)));
		const text = sourceIfText(await entry.read(MAX_BYTES));
		if (text === void 0) throw new WordedError(message("documentHoldsNul"));
		const folder = dirname(entry.realPath);
		if (mayBeLink && LINK_AS_TEXT.test(text.trim())) return this.open(resolve(folder, text.trim()), false);
		return valueAt(this.documents, `${folder}\0${text}`, () => this.read(projectPath(entry.realPath, this.realRoot), text));
	}
	async read(path, text) {
		const passages = await passagesOf(text);
		if (!passages) throw new WordedError(message("documentTooDeep", 5));
		return new Document(path, passages, await isSendable(this.book, [changeEvent({
			paths: [path],
			text
		})]));
	}
};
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
	return sha256Of(sorted).slice(0, VERSION_LENGTH);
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
	const waiting = outbox.waiting.map(textOfMessage);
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
export { Tally, actionsText, changeParts, comparedWith, dateOf, errorsIn, liveStatus, overviewOf, problemParts, ruleChangesBetween, standingOf, stateOf, statsOf, status_exports, versionOfRuleFiles };
