const require_core = require("./core.cjs");
let node_path = require("node:path");
// src/core/scan/samples.ts
const WORDS = Symbol("words");
function shownMatch(result) {
	const { file, line, isRemoval, place, owing, condition, access } = result;
	const why = place ?? owing ? void 0 : require_core.kindOf(condition).explain?.(condition) ?? (access && require_core.message(`access.${access}`));
	const what = require_core.describeViolation({
		...result,
		isOnDisk: true
	});
	const words = why ? require_core.message("explained", what, why) : what;
	return {
		file,
		line,
		isRemoval,
		text: require_core.inEnglish(words),
		[WORDS]: words,
		excerpt: result.excerpt()
	};
}
const spread = (groups, count) => groups.flatMap((group) => group.map((sample, rank) => ({
	sample,
	rank
}))).sort((a, b) => a.rank - b.rank).slice(0, count).map(({ sample }) => sample);
// src/core/scan/changes.ts
const isTarget = ({ targets }, path) => targets?.some((target) => require_core.contains(target, path)) ?? true;
async function isAsStored(repository, { path, before, after = "" }, mayBeFiltered) {
	if (before === void 0 || require_core.isStored(after) && !mayBeFiltered) return before === after;
	for (const flags of [["--no-filters"], []]) if ((await repository.ask("hash-object", ...flags, "--", path).catch(() => void 0))?.trim() === before) return true;
	return false;
}
async function nextBytes(blobs) {
	const { value } = await blobs.next();
	if (value === "missing") throw new require_core.WordedError(require_core.MISSING_OBJECT);
	return value instanceof Uint8Array ? value : void 0;
}
const holdSame = (a, b) => require_core.pointsTo(require_core.pointerIn(a), b) || require_core.pointsTo(require_core.pointerIn(b), a) || !!a && !!b && Buffer.compare(a, b) === 0;
const oldText = (bytes) => bytes instanceof Uint8Array && !require_core.pointerIn(bytes) ? require_core.sourceIfText(bytes) : void 0;
async function* changedFiles(changes) {
	const { repository, differences, reader, onDisk, merging } = changes;
	const absolute = (path) => (0, node_path.join)(repository.folder, path);
	const isWanted = ({ path }) => isTarget(changes, absolute(path));
	const deleted = differences.filter(({ after }) => !after);
	const kept = differences.filter((difference) => difference.after && isWanted(difference));
	const renamable = kept.some(({ before }) => !before) ? deleted : [];
	const idsOf = (some, side) => some.flatMap((one) => one[side] ?? []);
	let [text, bytes] = [];
	const limitOfOld = () => text !== void 0 ? 1e400 : bytes ? reader.maxBytes : 0;
	const blobs = {
		renamable: repository.contents(idsOf(renamable, "before"), reader.maxBytes),
		old: repository.contents(idsOf(kept, "before"), limitOfOld),
		new: repository.contents(idsOf(kept.filter(({ path }) => !onDisk?.has(path)), "after"), reader.maxBytes),
		theirs: repository.contents(merging ? kept.map(({ path }) => `${merging}:./${path.replaceAll("\n", "")}`) : [], limitOfOld),
		deleted: repository.contents(idsOf(deleted.filter(isWanted), "before"), reader.maxBytes)
	};
	try {
		const renames = new require_core.Renames();
		const targetsOfRenames = new Map();
		for (const { path } of renamable) {
			const former = oldText(await nextBytes(blobs.renamable));
			changes.onHeld?.(former);
			if (former !== void 0) renames.add({
				path,
				text: former
			});
		}
		for (const difference of kept) {
			const path = absolute(difference.path);
			const isOnDisk = !!onDisk?.has(difference.path);
			bytes = isOnDisk ? void 0 : await nextBytes(blobs.new);
			text = isOnDisk ? reader.textOnDisk?.(path) : reader.textOf(path, bytes);
			const oldBytes = difference.before ? await nextBytes(blobs.old) : void 0;
			const [old, theirs] = [oldText(oldBytes), oldText((await blobs.theirs.next()).value)];
			if (text === void 0 ? await isAsStored(repository, difference, isOnDisk && repository.filters.length > 0) : text === old) continue;
			if (holdSame(bytes, oldBytes)) continue;
			const effect = difference.before ? "modify" : "create";
			const isOldHidden = text !== void 0 && oldBytes && old === void 0 && (require_core.pointerIn(oldBytes) ?? (await repository.conversionsOf([difference.path])).get(difference.path) === "filter");
			if (isOldHidden) reader.lacksOldText?.(path);
			if (text === void 0 || isOldHidden || reader.isRuleFile(path)) {
				yield {
					path,
					event: require_core.changeEvent({
						paths: [difference.path],
						effect
					})
				};
				continue;
			}
			const renamed = difference.before ? void 0 : renames.claim(text);
			if (renamed) targetsOfRenames.set(renamed.path, [difference.path]);
			const [before, formerPaths] = [renamed?.text ?? old, renamed && [renamed.path]];
			yield {
				path,
				event: {
					...require_core.changeEvent({
						paths: [difference.path],
						text,
						before,
						effect,
						formerPaths
					}),
					otherBefores: theirs === void 0 ? [] : [theirs]
				}
			};
		}
		for (const { path } of deleted.filter(isWanted)) {
			const before = oldText(await nextBytes(blobs.deleted));
			const event = require_core.changeEvent({
				paths: [path],
				before,
				effect: "delete"
			});
			yield {
				path: absolute(path),
				event: {
					...event,
					laterPaths: targetsOfRenames.get(path)
				}
			};
		}
	} finally {
		for (const unread of Object.values(blobs)) await unread.return();
	}
}
const allChangedFiles = (changes) => changedFiles({
	...changes,
	targets: void 0
});
// src/core/scan/unjudged.ts
const FOR_SESSIONS = [
	"requireCommand",
	"requireRead",
	"requireFirst"
];
const ASKED_IN_SESSIONS = ["question", "when"];
function reasonOf(rule, isOnBranch, isComparison) {
	const kinds = rule.stream.conditions.map(require_core.kindOf);
	if (!kinds.some(({ isAboutCommands, isAboutPaths, isAboutRemovals, role }) => !isAboutCommands && (isComparison || !(isAboutPaths || isAboutRemovals || role === "obliges")))) return void 0;
	if (require_core.limitOf(rule, require_core.allowCommand)) return require_core.allowCommand.key;
	if (require_core.limitOf(rule, require_core.branch) && !isOnBranch) return "branch, and none is checked out";
	return kinds.find(({ key }) => ASKED_IN_SESSIONS.includes(key) || isComparison && FOR_SESSIONS.includes(key))?.key;
}
function problemsOfScan({ book, problems }) {
	const keyOf = ({ path, line, message }) => `${path}:${line} ${message}`;
	const expected = book.rules.flatMap((rule) => {
		const conditions = rule.stream.conditions.filter((one) => ASKED_IN_SESSIONS.includes(require_core.kindOf(one).key));
		return book.obstaclesTo({
			...rule,
			stream: {
				...rule.stream,
				conditions
			}
		}).map(keyOf);
	});
	return problems.filter((problem) => !expected.includes(keyOf(problem)));
}
function unjudgedNote(rules, isOnBranch, isComparison) {
	const named = rules.flatMap((rule) => {
		const reason = reasonOf(rule, isOnBranch, isComparison);
		return reason ? `${rule.name} (${reason})` : [];
	});
	return named.length > 0 ? require_core.printable(`Not judged by a scan: ${named.join(", ")}.`) : void 0;
}
const ANY_CHANGE = require_core.changeEvent({
	paths: [],
	text: ""
});
function unshownByCommits(rule) {
	const { conditions, isScanned, scopes } = rule.stream;
	const outOfScope = require_core.listensTo(rule, ANY_CHANGE) ? void 0 : scopes.some(({ source }) => source === "tool") ? "tool calls" : "prose";
	const ofTriggers = require_core.triggersOf(rule.stream).filter((one) => require_core.kindOf(one).role !== "obliges").map((condition) => {
		const { key, isAboutCommands, isAboutPaths, isOnlyAboutReads } = require_core.kindOf(condition);
		if (isOnlyAboutReads?.(condition)) return "reads";
		return isAboutCommands ? key : isAboutPaths ? void 0 : outOfScope;
	});
	const keys = conditions.map(require_core.kindOf).map(({ key }) => key);
	const ofObligations = conditions.map(require_core.kindOf).filter(({ role }) => role === "obliges").map(({ key }) => FOR_SESSIONS.includes(key) ? key : void 0);
	const ofAll = (reasons) => reasons.every(Boolean) ? reasons[0] : void 0;
	const whole = ofAll(ofObligations) ?? ofAll(ofTriggers) ?? rule.stream.limits?.find(({ key }) => key === require_core.allowCommand.key || key === require_core.branch.key)?.key ?? ASKED_IN_SESSIONS.find((key) => keys.includes(key)) ?? (isScanned ? void 0 : "scan: false");
	const needs = whole ?? [...ofTriggers, ...ofObligations].find(Boolean);
	return needs === void 0 ? void 0 : {
		needs,
		isPartlyJudged: whole === void 0
	};
}
// src/core/scan/moves.ts
async function* matchesRemoved(book, changes) {
	const lostFrom = async (path, old, others) => changes.reader.isRuleFile((0, node_path.join)(book.root, path)) ? [] : require_core.matchesLost(book, [path], old, others);
	for await (const { event } of allChangedFiles(changes)) {
		const { text, before = "", otherBefores: [theirs] = [], effect, laterPaths } = event;
		const [path = ""] = event.paths;
		if (effect === "delete" && !laterPaths) yield lostFrom(path, before, []);
		if (text === void 0) continue;
		yield lostFrom(event.formerPaths?.[0] ?? path, before, [text]);
		yield lostFrom(path, theirs, [text, before]);
	}
}
function withoutMoved(book, changes, wants) {
	const moves = new require_core.Moves(() => matchesRemoved(book, changes));
	const away = require_core.Moves.away(async function* () {
		for await (const { event } of allChangedFiles(changes)) yield require_core.matchesGained(book, event);
	});
	const leaveOut = async (findings) => away.leaveOut(await moves.leaveOut(findings));
	async function serveOtherFilesFirst() {
		if (isTarget(changes, book.root)) return;
		for await (const { path, event } of allChangedFiles(changes)) if (!isTarget(changes, path)) await leaveOut(await require_core.judge(book, {
			...event,
			exceptions: require_core.ALL_EXCEPTIONS
		}, wants));
	}
	let served;
	return async (findings) => {
		if (findings.some((one) => one.gone ?? require_core.mayHaveMoved(one))) await (served ??= serveOtherFilesFirst());
		return leaveOut(findings);
	};
}
// src/core/scan/obligations.ts
async function owedByChanges(book, changes, branchesOf, wants) {
	const byFile = new Map();
	const obliging = [...book.obliging].filter((rule) => rule.stream.conditions.some((condition) => wants?.(rule, condition) !== false));
	if (obliging.length === 0) return byFile;
	const needsText = obliging.some((rule) => rule.stream.parts || !require_core.isSetOffByAnyChange(rule) || rule.stream.conditions.some((one) => require_core.kindOf(one).needsTexts?.(one)));
	const deeds = [];
	for await (const { path, event } of allChangedFiles(changes)) {
		if (changes.reader.isRuleFile(path) || require_core.isOnlyFormatted(event)) continue;
		if (needsText) for (const text of [event.text, event.before]) changes.onHeld?.(text);
		deeds.push(require_core.deedAt(needsText ? event : {
			...event,
			text: void 0,
			before: void 0
		}));
	}
	for (const finding of await require_core.judge(book, {
		...require_core.finishEvent(async () => [{
			deeds,
			now: 1
		}]),
		branchesOf
	}, wants)) {
		const path = ("owing" in finding ? (finding.owing?.causes ?? []).map(({ event }) => event) : [finding.event]).map(({ paths }) => (0, node_path.join)(book.root, paths[0] ?? "")).find((file) => isTarget(changes, file));
		if (path !== void 0) byFile.set(path, [...byFile.get(path) ?? [], ...await require_core.redact(book, [finding])]);
	}
	return byFile;
}
// src/core/scan/verdicts.ts
const FILES_UNDER_WAY = 128;
const CHARACTERS_UNDER_WAY = 1048576;
function severityOf(rule, defaults) {
	const action = require_core.actionOf(rule, "tool", defaults);
	const isExcusable = action !== "block" && rule.stream.conditions.some(({ due }) => due?.unlessSaying.length);
	return require_core.stops(action) && !isExcusable ? "error" : "warning";
}
function resultsAmong(violations, defaults) {
	const places = new Set();
	return violations.filter(({ failure }) => failure === void 0).sort(require_core.byPlace).map((hit) => Object.assign(hit, hit.place ?? {
		line: 1,
		column: 1
	}, { severity: severityOf(hit.rule, defaults) })).filter(({ rule, line, column }) => places.size < places.add(`${line}:${column} ${rule.path}`).size);
}
async function judgeFiles(subjects, { book, defaults, wants, changes, context }, report) {
	const owed = changes && await owedByChanges(book, changes, context?.branchesOf, wants);
	const leaveOutMoved = changes && withoutMoved(book, changes, wants);
	let gitError;
	async function finish({ path, event }, found) {
		const kept = await leaveOutMoved?.(found).catch((error) => void (gitError = error));
		const violations = [...owed?.get(path) ?? [], ...await require_core.redact(book, kept ?? found)];
		await report({
			path,
			wasRead: event.text !== void 0,
			results: resultsAmong(violations, defaults),
			failures: violations.filter(({ failure }) => failure !== void 0)
		});
	}
	const underWay = [];
	let characters = 0;
	const lengthOf = ({ event }) => (event.text?.length ?? 0) + (event.before?.length ?? 0);
	const isOldestDue = () => underWay[0]?.isJudged || underWay.length > FILES_UNDER_WAY || characters > CHARACTERS_UNDER_WAY;
	try {
		for await (const subject of subjects) {
			const file = {
				subject,
				judging: require_core.judge(book, Object.assign(subject.event, context), wants),
				isJudged: false
			};
			const settle = () => file.isJudged = true;
			file.judging.then(settle, settle);
			underWay.push(file);
			characters += lengthOf(subject);
			for (let oldest; isOldestDue() && (oldest = underWay.shift());) {
				characters -= lengthOf(oldest.subject);
				await finish(oldest.subject, await oldest.judging);
			}
		}
	} finally {
		for (const { subject, judging } of underWay) await finish(subject, await judging);
	}
	if (gitError) throw gitError;
}
Object.defineProperty(exports, "WORDS", {
	enumerable: true,
	get: function() {
		return WORDS;
	}
});
Object.defineProperty(exports, "changedFiles", {
	enumerable: true,
	get: function() {
		return changedFiles;
	}
});
Object.defineProperty(exports, "judgeFiles", {
	enumerable: true,
	get: function() {
		return judgeFiles;
	}
});
Object.defineProperty(exports, "problemsOfScan", {
	enumerable: true,
	get: function() {
		return problemsOfScan;
	}
});
Object.defineProperty(exports, "severityOf", {
	enumerable: true,
	get: function() {
		return severityOf;
	}
});
Object.defineProperty(exports, "shownMatch", {
	enumerable: true,
	get: function() {
		return shownMatch;
	}
});
Object.defineProperty(exports, "spread", {
	enumerable: true,
	get: function() {
		return spread;
	}
});
Object.defineProperty(exports, "unjudgedNote", {
	enumerable: true,
	get: function() {
		return unjudgedNote;
	}
});
Object.defineProperty(exports, "unshownByCommits", {
	enumerable: true,
	get: function() {
		return unshownByCommits;
	}
});
