import { ALL_EXCEPTIONS, MISSING_OBJECT, Moves, Renames, WordedError, actionOf, allowCommand, branch, byPlace, changeEvent, contains, deedAt, finishEvent, isOnlyFormatted, isSetOffByAnyChange, isStored, judge, kindOf, limitOf, listensTo, matchesGained, matchesLost, mayHaveMoved, pointerIn, pointsTo, printable, redact, sourceIfText, stops, triggersOf } from "./core.js";
const { join } = process.getBuiltinModule("node:path");
// src/core/scan/changes.ts
const isTarget = ({ targets }, path) => targets?.some((target) => contains(target, path)) ?? true;
async function isAsStored(repository, { path, before, after = "" }, mayBeFiltered) {
	if (before === void 0 || isStored(after) && !mayBeFiltered) return before === after;
	for (const flags of [["--no-filters"], []]) if ((await repository.ask("hash-object", ...flags, "--", path).catch(() => void 0))?.trim() === before) return true;
	return false;
}
async function nextBytes(blobs) {
	const { value } = await blobs.next();
	if (value === "missing") throw new WordedError(MISSING_OBJECT);
	return value instanceof Uint8Array ? value : void 0;
}
const holdSame = (a, b) => pointsTo(pointerIn(a), b) || pointsTo(pointerIn(b), a) || !!a && !!b && Buffer.compare(a, b) === 0;
const oldText = (bytes) => bytes instanceof Uint8Array && !pointerIn(bytes) ? sourceIfText(bytes) : void 0;
async function* changedFiles(changes) {
	const { repository, differences, reader, onDisk, merging } = changes;
	const absolute = (path) => join(repository.folder, path);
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
		const renames = new Renames();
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
			const isOldHidden = text !== void 0 && oldBytes && old === void 0 && (pointerIn(oldBytes) ?? (await repository.conversionsOf([difference.path])).get(difference.path) === "filter");
			if (isOldHidden) reader.lacksOldText?.(path);
			if (text === void 0 || isOldHidden || reader.isRuleFile(path)) {
				yield {
					path,
					event: changeEvent({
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
					...changeEvent({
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
			const event = changeEvent({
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
	const kinds = rule.stream.conditions.map(kindOf);
	if (!kinds.some(({ isAboutCommands, isAboutPaths, isAboutRemovals, role }) => !isAboutCommands && (isComparison || !(isAboutPaths || isAboutRemovals || role === "obliges")))) return void 0;
	if (limitOf(rule, allowCommand)) return allowCommand.key;
	if (limitOf(rule, branch) && !isOnBranch) return "branch, and none is checked out";
	return kinds.find(({ key }) => ASKED_IN_SESSIONS.includes(key) || isComparison && FOR_SESSIONS.includes(key))?.key;
}
function problemsOfScan({ book, problems }) {
	const keyOf = ({ path, line, message }) => `${path}:${line} ${message}`;
	const expected = book.rules.flatMap((rule) => {
		const conditions = rule.stream.conditions.filter((one) => ASKED_IN_SESSIONS.includes(kindOf(one).key));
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
	return named.length > 0 ? printable(`Not judged by a scan: ${named.join(", ")}.`) : void 0;
}
const ANY_CHANGE = changeEvent({
	paths: [],
	text: ""
});
function unshownByCommits(rule) {
	const { conditions, isScanned, scopes } = rule.stream;
	const outOfScope = listensTo(rule, ANY_CHANGE) ? void 0 : scopes.some(({ source }) => source === "tool") ? "tool calls" : "prose";
	const ofTriggers = triggersOf(rule.stream).filter((one) => kindOf(one).role !== "obliges").map((condition) => {
		const { key, isAboutCommands, isAboutPaths, isOnlyAboutReads } = kindOf(condition);
		if (isOnlyAboutReads?.(condition)) return "reads";
		return isAboutCommands ? key : isAboutPaths ? void 0 : outOfScope;
	});
	const keys = conditions.map(kindOf).map(({ key }) => key);
	const ofObligations = conditions.map(kindOf).filter(({ role }) => role === "obliges").map(({ key }) => FOR_SESSIONS.includes(key) ? key : void 0);
	const ofAll = (reasons) => reasons.every(Boolean) ? reasons[0] : void 0;
	const whole = ofAll(ofObligations) ?? ofAll(ofTriggers) ?? rule.stream.limits?.find(({ key }) => key === allowCommand.key || key === branch.key)?.key ?? ASKED_IN_SESSIONS.find((key) => keys.includes(key)) ?? (isScanned ? void 0 : "scan: false");
	const needs = whole ?? [...ofTriggers, ...ofObligations].find(Boolean);
	return needs === void 0 ? void 0 : {
		needs,
		isPartlyJudged: whole === void 0
	};
}
// src/core/scan/moves.ts
async function* matchesRemoved(book, changes) {
	const lostFrom = async (path, old, others) => changes.reader.isRuleFile(join(book.root, path)) ? [] : matchesLost(book, [path], old, others);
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
	const moves = new Moves(() => matchesRemoved(book, changes));
	const away = Moves.away(async function* () {
		for await (const { event } of allChangedFiles(changes)) yield matchesGained(book, event);
	});
	const leaveOut = async (findings) => away.leaveOut(await moves.leaveOut(findings));
	async function serveOtherFilesFirst() {
		if (isTarget(changes, book.root)) return;
		for await (const { path, event } of allChangedFiles(changes)) if (!isTarget(changes, path)) await leaveOut(await judge(book, {
			...event,
			exceptions: ALL_EXCEPTIONS
		}, wants));
	}
	let served;
	return async (findings) => {
		if (findings.some((one) => one.gone ?? mayHaveMoved(one))) await (served ??= serveOtherFilesFirst());
		return leaveOut(findings);
	};
}
// src/core/scan/obligations.ts
async function owedByChanges(book, changes, branchesOf, wants) {
	const byFile = new Map();
	const obliging = [...book.obliging].filter((rule) => rule.stream.conditions.some((condition) => wants?.(rule, condition) !== false));
	if (obliging.length === 0) return byFile;
	const needsText = obliging.some((rule) => rule.stream.parts || !isSetOffByAnyChange(rule) || rule.stream.conditions.some((one) => kindOf(one).needsTexts?.(one)));
	const deeds = [];
	for await (const { path, event } of allChangedFiles(changes)) {
		if (changes.reader.isRuleFile(path) || isOnlyFormatted(event)) continue;
		if (needsText) for (const text of [event.text, event.before]) changes.onHeld?.(text);
		deeds.push(deedAt(needsText ? event : {
			...event,
			text: void 0,
			before: void 0
		}));
	}
	for (const finding of await judge(book, {
		...finishEvent(async () => [{
			deeds,
			now: 1
		}]),
		branchesOf
	}, wants)) {
		const path = ("owing" in finding ? (finding.owing?.causes ?? []).map(({ event }) => event) : [finding.event]).map(({ paths }) => join(book.root, paths[0] ?? "")).find((file) => isTarget(changes, file));
		if (path !== void 0) byFile.set(path, [...byFile.get(path) ?? [], ...await redact(book, [finding])]);
	}
	return byFile;
}
// src/core/scan/verdicts.ts
const FILES_UNDER_WAY = 128;
const CHARACTERS_UNDER_WAY = 1048576;
function severityOf(rule, defaults) {
	const action = actionOf(rule, "tool", defaults);
	const isExcusable = action !== "block" && rule.stream.conditions.some(({ due }) => due?.unlessSaying.length);
	return stops(action) && !isExcusable ? "error" : "warning";
}
function resultsAmong(violations, defaults) {
	const places = new Set();
	return violations.filter(({ failure }) => failure === void 0).sort(byPlace).map((hit) => Object.assign(hit, hit.place ?? {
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
		const violations = [...owed?.get(path) ?? [], ...await redact(book, kept ?? found)];
		await report({
			path,
			wasRead: event.text !== void 0,
			results: resultsAmong(violations, defaults),
			failures: violations.filter(({ failure }) => failure !== void 0)
		});
	}
	const underWay = [];
	let characters = 0;
	try {
		for await (const subject of subjects) {
			const judging = judge(book, Object.assign(subject.event, context), wants);
			const length = (subject.event.text?.length ?? 0) + (subject.event.before?.length ?? 0);
			underWay.push({
				length,
				finish: async () => finish(subject, await judging)
			});
			for (characters += length; underWay.length > FILES_UNDER_WAY || characters > CHARACTERS_UNDER_WAY;) {
				const oldest = underWay.shift();
				characters -= oldest?.length ?? 0;
				await oldest?.finish();
			}
		}
	} finally {
		for (const file of underWay) await file.finish();
	}
	if (gitError) throw gitError;
}
export { changedFiles, judgeFiles, problemsOfScan, severityOf, unjudgedNote, unshownByCommits };
