const { existsSync, readFileSync, realpathSync, statSync } = process.getBuiltinModule("node:fs");
const { join, relative, resolve } = process.getBuiltinModule("node:path");
import { ALL_EXCEPTIONS, Moves, Renames, Repository, actionOf, allowCommand, branch, byPlace, byRule, changeEvent, clip, contains, counted, deedAt, differencesIn, finishEvent, headsOnDisk, isAlteration, isOnlyFormatted, isSetOffByAnyChange, isStreamRule, judge, kindOf, languageOf, limitOf, matchesGained, matchesLost, mayHaveMoved, printable, projectPath, reasonOf as reasonOf$1, redact, ruleFileTest, stops, summarizeProblems } from "./core.js";
import { Progress, causeOf, inTreeOrder, json, loadRules, localFiles, note, openProject, sourceIfText, startGit, style, version, write } from "./cli.js";
import { isPlainFile, refuseMissing, wholeFiles } from "./files.js";
import { severityText } from "./problems.js";
// src/cli/scan/changes.ts
async function baseOf(repository, ref) {
	const head = await repository.commit("HEAD");
	if (ref === void 0) return head ?? repository.emptyTree();
	const commit = await repository.commit(ref);
	if (!commit) throw new Error(`--changed: git knows no commit "${ref}". Fetch it, or put paths before --changed`);
	const base = head ? (await repository.ask("merge-base", commit, head))?.trim() : commit;
	if (base) return base;
	throw new Error(`--changed: ${ref} and HEAD have no commit in common here, so there is no telling whose changes are whose. In a shallow clone, run \`git fetch --unshallow\`, or check out with fetch-depth: 0`);
}
async function differencesOf(repository, { ref, staged, gitignore }, base) {
	await repository.prefix().catch((error) => {
		throw new Error(`${staged ? "--staged" : "--changed"} needs a git repository, and ${repository.folder} is in none (${reasonOf$1(error)})`);
	});
	await repository.turnOffFilters();
	const flags = [
		"-z",
		"--raw",
		"--no-renames",
		"--relative",
		"--ignore-submodules",
		...staged ? ["--cached"] : []
	];
	const tracked = differencesIn(await repository.list("diff-index", ...flags, base ?? await baseOf(repository, ref), "--"));
	const byPath = new Map(tracked.map((difference) => [difference.path, difference]));
	const others = staged ? [] : await repository.list("ls-files", "-z", "--others", ...gitignore ? ["--exclude-standard"] : []);
	for (const path of others.filter((other) => isPlainFile(join(repository.folder, other)))) byPath.set(path, {
		...byPath.get(path),
		path,
		after: "0"
	});
	return inTreeOrder(byPath.keys()).flatMap((path) => byPath.get(path) ?? []);
}
async function isAsStored(repository, { path, before, after = "" }) {
	if (before === void 0 || /[^0]/.test(after)) return before === after;
	return (await repository.ask("hash-object", "--no-filters", "--", path).catch(() => void 0))?.trim() === before;
}
async function nextBytes(blobs) {
	const { value } = await blobs.next();
	if (value === "missing") throw new Error("git lacks a version of a changed file. In a partial clone, fetch its blobs");
	return value instanceof Uint8Array ? value : void 0;
}
const oldText = (bytes) => bytes instanceof Uint8Array ? sourceIfText(bytes) : void 0;
async function changedFiles(targets, comparison, reader) {
	const repository = new Repository(startGit, reader.root);
	const differences = await differencesOf(repository, comparison);
	const other = await repository.commit("MERGE_HEAD");
	const fromOther = other && new Set((await differencesOf(repository, comparison, other)).map(({ path }) => path));
	const all = fromOther ? differences.filter(({ path }) => fromOther.has(path)) : differences;
	const isWanted = ({ path }) => targets.some((target) => contains(target, join(reader.root, path)));
	const deleted = all.filter(({ after }) => !after);
	refuseMissing(targets.filter((target) => !deleted.some(({ path }) => contains(target, join(reader.root, path)))));
	const kept = all.filter((difference) => difference.after && isWanted(difference));
	const blobsOf = (differences, side, maxBytes = reader.maxBytes) => repository.blobs(differences.flatMap((difference) => difference[side] ?? []), maxBytes);
	async function* subjects() {
		const renames = new Renames();
		const texts = new Map();
		const targetsOfRenames = new Map();
		const former = blobsOf(deleted, "before");
		for (const difference of deleted) {
			const text = oldText(await nextBytes(former));
			if (text !== void 0) renames.add({
				path: difference.path,
				text
			});
			texts.set(difference.path, text);
		}
		const [olds, stageds] = [blobsOf(kept, "before", 1e400), blobsOf(comparison.staged ? kept : [], "after")];
		const merged = repository.blobs(other ? kept.map(({ path }) => `${other}:./${path.replaceAll("\n", "")}`) : [], 1e400);
		for (const difference of kept) {
			const path = join(reader.root, difference.path);
			const old = difference.before ? oldText(await nextBytes(olds)) : void 0;
			const bytes = await nextBytes(stageds);
			const theirs = oldText((await merged.next()).value);
			const text = comparison.staged ? reader.textOf(path, bytes) : reader.textOnDisk(path);
			if (text === void 0 ? await isAsStored(repository, difference) : text === old) continue;
			const effect = difference.before ? "modify" : "create";
			if (text === void 0 || reader.isRuleFile(path)) {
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
			const event = changeEvent({
				paths: [path],
				before: texts.get(path),
				effect: "delete"
			});
			yield {
				path: join(reader.root, path),
				event: {
					...event,
					laterPaths: targetsOfRenames.get(path)
				}
			};
		}
	}
	return subjects();
}
// src/cli/scan/formats.ts
const MAX_ADVICE = 300;
const adviceOf = ({ body }) => printable(clip((body.split(/\n\s*\n/).find((part) => !/^#.*$/.test(part)) ?? body).replace(/\s+/g, " "), MAX_ADVICE));
const messageOf = (result) => (result.owing ? `${printable(result.owing.lack)}. ` : result.isRemoval ? `A match on this line of the old file was ${isAlteration(result) ? "altered or " : ""}removed. ` : "") + adviceOf(result.rule);
const text = (cwd) => ({ file: (path, results) => results.map((result) => {
	const { rule, line, column, severity, excerpt } = result;
	const place = style.bold(`${printable(relative(cwd, path))}:${line}:${column}`);
	const details = [...excerpt().map((row) => `    ${row}`), `  ${style.dim(messageOf(result))}`];
	return `${place} ${severityText(severity, style)} ${printable(rule.name)}\n${details.join("\n")}\n\n`;
}).join("") });
const totalsOnly = () => ({
	file: () => "",
	closing: ({ rules = [] }) => [[
		"Matches",
		"Files",
		"Ignored",
		"Rule"
	], ...rules.map(({ matches, files, ignored, name, path }) => [
		matches,
		files,
		ignored,
		printable(`${name} (${path})`)
	])].map((row) => `${row.map((cell, column) => String(cell).padStart(column < 3 ? 7 : 0)).join("  ")}\n`).join("")
});
const plainJson = (cwd) => ({
	opening: "{\"files\":[",
	file(path, results, isFirst) {
		const matches = results.map(({ rule, line, column, severity }) => ({
			name: rule.name,
			path: rule.path,
			line,
			column,
			severity
		}));
		return `${isFirst ? "" : ","}\n${json({
			filePath: projectPath(path, cwd),
			matches
		})}`;
	},
	closing: (summary) => `\n],"summary":${json(summary)}}\n`
});
function github(root) {
	const data = (value) => value.replaceAll("%", "%25");
	const property = (value) => data(printable(value)).replaceAll(":", "%3A").replaceAll(",", "%2C");
	return { file: (path, results) => results.map((result) => `::${result.severity} file=${property(projectPath(path, root))},line=${result.line},col=${result.column},title=${property(result.rule.name)}::${data(messageOf(result))}\n`).join("") };
}
const withDoubledBraces = (message) => message.replace(/[{}]/g, "$&$&");
function sarif(root, rules) {
	const ids = rules.map(({ name, path }, index) => rules.findIndex((other) => other.name === name) === index ? name : `${name} (${path})`);
	const descriptors = rules.map((rule, index) => ({
		id: ids[index],
		shortDescription: { text: withDoubledBraces(rule.description ?? rule.name) },
		fullDescription: { text: withDoubledBraces(adviceOf(rule)) },
		help: { text: withDoubledBraces(rule.body) }
	}));
	return {
		opening: `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":${json({ driver: {
			name: "dsh-agents-rules",
			version,
			rules: descriptors
		} })},"columnKind":"utf16CodeUnits","results":[`,
		file(path, results, isFirst) {
			const uri = projectPath(path, root).toWellFormed().split("/").map(encodeURIComponent).join("/");
			const rows = results.map((result) => {
				const { rule, line, column, severity } = result;
				const ruleIndex = rules.indexOf(rule);
				const physicalLocation = {
					artifactLocation: { uri },
					region: {
						startLine: line,
						startColumn: column
					}
				};
				return json({
					ruleId: ids[ruleIndex],
					ruleIndex,
					level: severity,
					message: { text: withDoubledBraces(messageOf(result)) },
					locations: [{ physicalLocation }]
				});
			});
			return `${isFirst ? "" : ","}\n${rows.join(",\n")}`;
		},
		closing: () => "\n]}]}\n"
	};
}
const FORMATS = {
	text,
	json: plainJson,
	sarif,
	github
};
// src/cli/scan/moves.ts
async function* matchesRemoved(book, comparison, reader) {
	const lostFrom = async (path, old, others) => reader.isRuleFile(join(book.root, path)) ? [] : matchesLost(book, [path], old, others);
	for await (const { event } of await changedFiles([book.root], comparison, reader)) {
		const { text, before = "", otherBefores: [theirs] = [], effect, laterPaths } = event;
		const [path = ""] = event.paths;
		if (effect === "delete" && !laterPaths) yield lostFrom(path, before, []);
		if (text === void 0) continue;
		yield lostFrom(event.formerPaths?.[0] ?? path, before, [text]);
		yield lostFrom(path, theirs, [text, before]);
	}
}
function withoutMoved(book, targets, comparison, reader, wants) {
	const moves = new Moves(() => matchesRemoved(book, comparison, reader));
	const away = Moves.away(async function* () {
		for await (const { event } of await changedFiles([book.root], comparison, reader)) yield matchesGained(book, event);
	});
	const leaveOut = async (findings) => away.leaveOut(await moves.leaveOut(findings));
	const isTarget = (path) => targets.some((target) => contains(target, path));
	async function serveOtherFilesFirst() {
		if (isTarget(book.root)) return;
		for await (const { path, event } of await changedFiles([book.root], comparison, reader)) if (!isTarget(path)) await leaveOut(await judge(book, {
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
// src/cli/scan/obligations.ts
async function owedByChanges(book, targets, comparison, reader, branchesOf, wants) {
	const byFile = new Map();
	if (book.obliging.size === 0) return byFile;
	const needsText = [...book.obliging].some((rule) => rule.stream.parts || !isSetOffByAnyChange(rule) || rule.stream.conditions.some((one) => kindOf(one).needsTexts?.(one)));
	const deeds = [];
	for await (const { path, event } of await changedFiles([book.root], comparison, reader)) if (!reader.isRuleFile(path) && !isOnlyFormatted(event)) deeds.push(deedAt(needsText ? event : {
		...event,
		text: void 0,
		before: void 0
	}));
	for (const finding of await judge(book, {
		...finishEvent(async () => [{
			deeds,
			now: 1
		}]),
		branchesOf
	}, wants)) {
		const path = ("owing" in finding ? (finding.owing?.causes ?? []).map(({ event }) => event) : [finding.event]).map(({ paths }) => join(book.root, paths[0] ?? "")).find((file) => targets.some((target) => contains(target, file)));
		if (path !== void 0) byFile.set(path, [...byFile.get(path) ?? [], ...await redact(book, [finding])]);
	}
	return byFile;
}
// src/cli/scan/reader.ts
var Reader = class {
	root;
	maxBytes;
	report;
	skipped;
	holdsRules;
	constructor({ place, config, platform }, { snapshot }, maxBytes, report) {
		this.root = place.root;
		this.maxBytes = maxBytes || 1e400;
		this.report = report;
		this.skipped = report?.summary.skipped ?? {
			binary: 0,
			large: 0,
			unreadable: 0
		};
		this.holdsRules = ruleFileTest(snapshot, config, platform);
	}
	pathsOf(path) {
		return [projectPath(path, this.root)];
	}
	isRuleFile(path, [fromRoot = ""] = this.pathsOf(path)) {
		return this.holdsRules(fromRoot);
	}
	textOf(path, bytes) {
		if (!bytes) return void this.skipped.large++;
		const text = sourceIfText(bytes);
		if (text !== void 0) return text;
		if (languageOf(path)) this.report?.complain(path, "was skipped as binary, since it holds a NUL character");
		this.skipped.binary++;
	}
	textOnDisk(path, knownSize) {
		try {
			return this.textOf(path, (knownSize ?? statSync(path).size) > this.maxBytes ? void 0 : readFileSync(path));
		} catch (error) {
			return this.skipUnreadable(path, error);
		}
	}
	skipUnreadable(path, error) {
		this.skipped.unreadable++;
		this.report?.complain(path, `cannot be read: ${causeOf(error)}`);
	}
};
// src/cli/scan/report.ts
const WRITE_AT_LENGTH = process.stdout.isTTY ? 0 : 16384;
var Report = class {
	summary = {
		scannedFiles: 0,
		matchedFiles: 0,
		totalMatches: 0,
		errors: 0,
		warnings: 0,
		unjudged: 0,
		ignored: 0,
		skipped: {
			binary: 0,
			large: 0,
			unreadable: 0
		}
	};
	totals = new Map();
	progress = new Progress("Scanned", "files");
	format;
	options;
	unwritten = "";
	constructor(format, options) {
		this.format = format;
		this.options = options;
	}
	open() {
		return write(this.format.opening ?? "");
	}
	complain(path, message) {
		this.progress.clear();
		note(`${relative(this.options.cwd, path)}: ${message}`);
	}
	async add(path, violations, wasRead) {
		const { summary } = this;
		if (wasRead) this.progress.update(++summary.scannedFiles);
		if (violations.length === 0) return;
		for (const violation of violations) if (violation.failure !== void 0) this.addUnjudged(path, violation);
		const places = new Set();
		const results = violations.filter(({ failure }) => failure === void 0).sort(byPlace).map((hit) => Object.assign(hit, hit.place ?? {
			line: 1,
			column: 1
		}, { severity: this.severityOf(hit.rule) })).filter(({ rule, line, column }) => places.size < places.add(`${line}:${column} ${rule.path}`).size);
		if (results.length === 0) return;
		for (const { severity } of results) summary[severity === "error" ? "errors" : "warnings"]++;
		for (const [rule, own] of byRule(results)) {
			this.totalsOf(rule).matches += own.length;
			this.totalsOf(rule).files++;
		}
		summary.totalMatches += results.length;
		if (summary.errors > 0 || summary.warnings > (this.options.maxWarnings ?? 1e400)) process.exitCode = 1;
		this.progress.clear();
		this.unwritten += this.format.file(path, results, summary.matchedFiles++ === 0);
		if (this.unwritten.length > WRITE_AT_LENGTH) await this.flush();
	}
	addIgnored(rule) {
		this.summary.ignored++;
		this.totalsOf(rule).ignored++;
	}
	async close(maxBytes) {
		const { scannedFiles, errors, warnings, unjudged, ignored, skipped } = this.summary;
		if (this.options.byRule) this.summary.rules = [...this.totals.values()].sort((a, b) => b.matches - a.matches || (a.path < b.path ? -1 : 1));
		this.progress.clear();
		this.unwritten += this.format.closing?.(this.summary) ?? "";
		await this.flush();
		const counts = [
			counted(errors, "error"),
			counted(warnings, "warning"),
			...ignored > 0 ? [`${ignored} ignored`] : [],
			...unjudged > 0 ? [`${counted(unjudged, "verdict")} missing`] : []
		];
		const large = skipped.large > 0 ? ` Skipped ${counted(skipped.large, "file")} over --max-bytes ${maxBytes}.` : "";
		note(`Scanned ${counted(scannedFiles, "file")}: ${counts.join(", ")}.${large}`);
	}
	flush() {
		const text = this.unwritten;
		this.unwritten = "";
		return write(text);
	}
	totalsOf({ name, path }) {
		const totals = this.totals.get(path) ?? {
			name,
			path,
			matches: 0,
			files: 0,
			ignored: 0
		};
		this.totals.set(path, totals);
		return totals;
	}
	severityOf(rule) {
		return stops(actionOf(rule, "tool", this.options.defaults)) ? "error" : "warning";
	}
	addUnjudged(path, { rule, failure }) {
		const { defaults, unjudgeable } = this.options;
		this.summary.unjudged++;
		const fails = unjudgeable.has(rule) ? actionOf(rule, "tool", defaults) === "block" : this.severityOf(rule) === "error";
		if (fails) process.exitCode = 1;
		if (fails || !unjudgeable.has(rule)) this.complain(path, `${rule.name} could not be judged: ${failure}`);
	}
};
// src/cli/scan/unjudged.ts
const FOR_SESSIONS = [
	"requireCommand",
	"requireRead",
	"requireFirst"
];
function reasonOf(rule, isOnBranch, isComparison) {
	const kinds = rule.stream.conditions.map(kindOf);
	if (!kinds.some(({ isAboutCommands, isAboutPaths, isAboutRemovals, role }) => !isAboutCommands && (isComparison || !(isAboutPaths || isAboutRemovals || role === "obliges")))) return void 0;
	if (limitOf(rule, allowCommand)) return allowCommand.key;
	if (limitOf(rule, branch) && !isOnBranch) return "branch, and none is checked out";
	return isComparison ? kinds.find(({ key }) => FOR_SESSIONS.includes(key))?.key : void 0;
}
function unjudgedNote(rules, isOnBranch, isComparison) {
	const named = rules.flatMap((rule) => {
		const reason = reasonOf(rule, isOnBranch, isComparison);
		return reason ? `${rule.name} (${reason})` : [];
	});
	return named.length > 0 ? printable(`Not judged by a scan: ${named.join(", ")}.`) : void 0;
}
// src/cli/scan/index.ts
const FILES_UNDER_WAY = 128;
const CHARACTERS_UNDER_WAY = 1048576;
function targetOf(given, { cwd, root }) {
	const path = resolve(cwd, given);
	if (!existsSync(path)) return path;
	const [real, realRoot] = [realpathSync.native(path), realpathSync.native(root)];
	return !contains(root, path) && contains(realRoot, real) ? join(root, relative(realRoot, real)) : path;
}
async function repositoryTop(root) {
	const prefix = await new Repository(startGit, root).prefix().catch(() => "");
	return resolve(root, prefix.replace(/[^/]+/g, ".."));
}
async function scan(paths, options) {
	const { changed, staged = false, gitignore, maxBytes, maxWarnings } = options;
	const project = await openProject(options);
	const { cwd, root } = project.place;
	const targets = (paths.length > 0 ? paths : ["."]).map((path) => targetOf(path, project.place));
	const rules = await loadRules(project, {
		ruleFile: options.rule,
		withoutGlobal: !options.global,
		rulesFrom: options.rulesFrom
	});
	const { book, problems } = rules;
	if (problems.length > 0) note(summarizeProblems(problems));
	const tried = new Set(rules.rules.filter(isStreamRule));
	if (tried.size === 0) note("There are no stream rules to scan with.");
	const name = options.json ? "json" : options.format;
	const format = (options.summary && name === "text" ? totalsOnly : FORMATS[name])(name === "github" || name === "sarif" ? await repositoryTop(root) : cwd, [...tried]);
	const unjudgeable = new Set([...tried].filter((rule) => book.obstaclesTo(rule).length > 0));
	const report = new Report(format, {
		cwd,
		defaults: project.config.ttsr,
		maxWarnings,
		unjudgeable,
		byRule: options.summary
	});
	const reader = new Reader(project, rules, maxBytes, report);
	const isScanned = (rule) => rule.stream.isScanned && tried.has(rule);
	const wants = book.rules.every(isScanned) ? void 0 : isScanned;
	const comparison = changed !== void 0 || staged ? {
		ref: changed === true ? void 0 : changed,
		staged,
		gitignore
	} : void 0;
	const subjects = comparison ? await changedFiles(targets, comparison, reader) : wholeFiles(targets, gitignore, reader);
	const { branch } = await headsOnDisk(localFiles(root, root), startGit).at(root);
	const branchesOf = async () => branch ? [branch] : [];
	const unjudged = unjudgedNote(book.rules.filter(isScanned), !!branch, !!comparison);
	if (unjudged) note(unjudged);
	const quietReader = new Reader(project, rules, maxBytes);
	const owed = comparison && await owedByChanges(book, targets, comparison, quietReader, branchesOf, wants);
	const leaveOutMoved = comparison && withoutMoved(book, targets, comparison, quietReader, wants);
	let failure;
	async function violationsAmong(found) {
		const kept = await leaveOutMoved?.(found).catch((error) => void (failure = error));
		return redact(book, kept ?? found);
	}
	const exceptions = {
		...ALL_EXCEPTIONS,
		onExcused: (rule) => report.addIgnored(rule)
	};
	await report.open();
	const underWay = [];
	let characters = 0;
	try {
		for await (const { path, event } of subjects) {
			const judging = judge(book, Object.assign(event, {
				exceptions,
				branchesOf
			}), wants);
			const length = (event.text?.length ?? 0) + (event.before?.length ?? 0);
			const finish = async () => report.add(path, [...owed?.get(path) ?? [], ...await violationsAmong(await judging)], event.text !== void 0);
			underWay.push({
				length,
				finish
			});
			for (characters += length; underWay.length > FILES_UNDER_WAY || characters > CHARACTERS_UNDER_WAY;) {
				const oldest = underWay.shift();
				characters -= oldest?.length ?? 0;
				await oldest?.finish();
			}
		}
	} finally {
		for (const { finish } of underWay) await finish();
		await report.flush();
	}
	if (failure) throw failure;
	await report.close(maxBytes);
}
export { scan };
