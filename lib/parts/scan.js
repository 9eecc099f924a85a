const { existsSync, readFileSync, realpathSync, statSync } = process.getBuiltinModule("node:fs");
const { join, relative, resolve } = process.getBuiltinModule("node:path");
import { ALL_EXCEPTIONS, RAW_DIFFERENCES, Repository, actionOf, addTo, byRule, clip, contains, convertedAmong, counted, differencesIn, headsOnDisk, inEnglish, isAlteration, isEnforcedRule, isStored, languageOf, pointerIn, printable, projectPath, ruleFileTest, sortedByPath, sourceIfText, summarizeProblems } from "./core.js";
import { changedFiles, judgeFiles, problemsOfScan, severityOf, unjudgedNote } from "./verdicts.js";
import { Progress, causeOf, fetchingGit, json, loadRules, localFiles, note, openProject, startGit, style, version, write } from "./cli.js";
import { repositoryFor } from "./repository.js";
import { isPlainFile, refuseMissing, wholeFiles } from "./files.js";
import { severityText } from "./problems.js";
import { shownMatch, spread } from "./samples.js";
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
	const flags = [...RAW_DIFFERENCES, ...staged ? ["--cached"] : []];
	const tracked = differencesIn(await repository.list("diff-index", ...flags, base ?? await baseOf(repository, ref), "--"));
	const byPath = new Map(tracked.map((difference) => [difference.path, difference]));
	const others = staged ? [] : await repository.list("ls-files", "-z", "--others", ...gitignore ? ["--exclude-standard"] : []);
	for (const path of others.filter((other) => isPlainFile(join(repository.folder, other)))) byPath.set(path, {
		...byPath.get(path),
		path,
		after: "0"
	});
	const versions = [...byPath.values()].flatMap(({ path, before, after }) => before && after && !isStored(after) ? [[path, [before]]] : []);
	const files = localFiles(repository.folder, repository.folder);
	for (const [path, likeness] of await convertedAmong(repository, files, new Map(versions))) {
		byPath.delete(path);
		if (likeness === "unsure" && !base) note(`${path}: was not judged, as only its git filter could tell whether it has changed. Stage it first`);
	}
	return sortedByPath([...byPath.values()]);
}
async function changesOf(targets, comparison, reader) {
	const repository = await repositoryFor(comparison.staged ? "--staged" : "--changed", fetchingGit, reader.root);
	const differences = await differencesOf(repository, comparison);
	const other = await repository.commit("MERGE_HEAD");
	const fromOther = other && new Set((await differencesOf(repository, comparison, other)).map(({ path }) => path));
	const all = fromOther ? differences.filter(({ path }) => fromOther.has(path)) : differences;
	const isOnDisk = ({ path, after }) => !isStored(after) || existsSync(join(reader.root, path));
	const onDisk = new Set(comparison.staged ? [] : all.filter(isOnDisk).map(({ path }) => path));
	refuseMissing(targets.filter((target) => !all.some(({ path }) => contains(target, join(reader.root, path)))));
	return {
		repository,
		differences: all,
		reader,
		targets,
		onDisk,
		merging: other
	};
}
// src/cli/scan/formats.ts
const MAX_ADVICE = 300;
const adviceOf = ({ body }) => printable(clip((body.split(/\n\s*\n/).find((part) => !/^#.*$/.test(part)) ?? body).replace(/\s+/g, " "), MAX_ADVICE));
const messageOf = (result) => (result.owing ? `${printable(inEnglish(result.owing.lack))}. ` : result.isRemoval ? `A match on this line of the old file was ${isAlteration(result) ? "altered or " : ""}removed. ` : "") + adviceOf(result.rule);
const text = (cwd) => ({ file: (path, results) => results.map((result) => {
	const { rule, line, column, severity, excerpt } = result;
	const place = style.bold(`${printable(relative(cwd, path))}:${line}:${column}`);
	const details = [...excerpt().map((row) => `    ${row}`), `  ${style.dim(messageOf(result))}`];
	return `${place} ${severityText(severity, style)} ${printable(rule.name)}\n${details.join("\n")}\n\n`;
}).join("") });
const totalsRow = (...cells) => `${cells.map((cell, column) => String(cell).padStart(column < 3 ? 7 : 0)).join("  ")}\n`;
function sampleRow({ file, line, isRemoval, text: about, excerpt: [source] }) {
	if (source === void 0 || isRemoval) return `  ${printable(about)}\n`;
	return `  ${style.dim(printable(`${file}:${line}`))}  ${source}\n`;
}
const totalsOnly = () => ({
	file: () => "",
	closing: ({ rules = [] }) => [
		totalsRow("Matches", "Files", "Ignored", "Rule"),
		...rules.map(({ matches, files, ignored, name, path }) => totalsRow(matches, files, ignored, printable(`${name} (${path})`))),
		...rules.flatMap(({ name, samples }) => samples.length > 0 ? [`\n${style.bold(printable(name))}\n`, ...samples.map(sampleRow)] : [])
	].join("")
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
		const isPointer = !!pointerIn(bytes);
		const text = isPointer ? void 0 : sourceIfText(bytes);
		if (text !== void 0) return text;
		const why = isPointer ? "Git LFS has not fetched it" : "it holds a NUL character";
		if (languageOf(path)) this.report?.complain(path, `was skipped as binary, since ${why}`);
		this.skipped.binary++;
	}
	textOnDisk(path, knownSize) {
		try {
			return this.textOf(path, (knownSize ?? statSync(path).size) > this.maxBytes ? void 0 : readFileSync(path));
		} catch (error) {
			return this.skipUnreadable(path, error);
		}
	}
	lacksOldText(path) {
		this.report?.complain(path, "has an earlier text that only its git filter could give, so its text was not judged");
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
	samplesByFile = new Map();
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
	async add({ path, wasRead, results, failures }) {
		const [{ summary }, { samples = 0 }] = [this, this.options];
		if (wasRead) this.progress.update(++summary.scannedFiles);
		for (const violation of failures) this.addUnjudged(path, violation);
		if (results.length === 0) return;
		for (const { severity } of results) summary[severity === "error" ? "errors" : "warnings"]++;
		for (const [rule, own] of byRule(results)) {
			this.totalsOf(rule).matches += own.length;
			if (this.totalsOf(rule).files++ < samples) addTo(this.samplesByFile, rule.path, own.slice(0, samples).map(shownMatch));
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
		const { samples } = this.options;
		if (samples !== void 0) this.summary.rules = Array.from(this.totals.values(), (totals) => ({
			...totals,
			samples: spread(this.samplesByFile.get(totals.path) ?? [], samples)
		})).sort((a, b) => b.matches - a.matches || (a.path < b.path ? -1 : 1));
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
	addUnjudged(path, { rule, failure }) {
		const { defaults, unjudgeable } = this.options;
		this.summary.unjudged++;
		const fails = unjudgeable.has(rule) ? actionOf(rule, "tool", defaults) === "block" : severityOf(rule, defaults) === "error";
		if (fails) process.exitCode = 1;
		if (fails || !unjudgeable.has(rule)) this.complain(path, `${rule.name} could not be judged: ${failure}`);
	}
};
// src/cli/scan/index.ts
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
	const [{ book }, problems] = [rules, problemsOfScan(rules)];
	if (problems.length > 0) note(summarizeProblems(problems));
	const tried = new Set(rules.rules.filter(isEnforcedRule));
	if (tried.size === 0) note("There are no enforced rules to scan with.");
	const name = options.json ? "json" : options.format;
	const format = (options.summary && name === "text" ? totalsOnly : FORMATS[name])(name === "github" || name === "sarif" ? await repositoryTop(root) : cwd, [...tried]);
	const unjudgeable = new Set([...tried].filter((rule) => book.obstaclesTo(rule).length > 0));
	const report = new Report(format, {
		cwd,
		defaults: project.config.ttsr,
		maxWarnings,
		unjudgeable,
		samples: options.summary ? options.samples : void 0
	});
	const reader = new Reader(project, rules, maxBytes, report);
	const isScanned = (rule) => rule.stream.isScanned && tried.has(rule);
	const wants = book.rules.every(isScanned) ? void 0 : isScanned;
	const comparison = changed !== void 0 || staged ? {
		ref: changed === true ? void 0 : changed,
		staged,
		gitignore
	} : void 0;
	const changes = comparison && await changesOf(targets, comparison, new Reader(project, rules, maxBytes));
	const subjects = changes ? changedFiles({
		...changes,
		reader
	}) : wholeFiles(targets, gitignore, reader);
	const { branch } = await headsOnDisk(localFiles(root, root), startGit).at(root);
	const branchesOf = async () => branch ? [branch] : [];
	const unjudged = unjudgedNote(book.rules.filter(isScanned), !!branch, !!comparison);
	if (unjudged) note(unjudged);
	const exceptions = {
		...ALL_EXCEPTIONS,
		onExcused: (rule) => report.addIgnored(rule)
	};
	await report.open();
	const judging = {
		book,
		defaults: project.config.ttsr,
		wants,
		changes,
		context: {
			exceptions,
			branchesOf
		}
	};
	await judgeFiles(subjects, judging, (verdict) => report.add(verdict)).finally(() => report.flush());
	await report.close(maxBytes);
}
export { scan };
