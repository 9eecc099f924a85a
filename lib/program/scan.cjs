let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_verdicts = require("./verdicts.cjs");
const require_project = require("./project.cjs");
const require_repository = require("./repository.cjs");
const require_files = require("./files.cjs");
const require_problems = require("./problems.cjs");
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
	const flags = [...require_core.RAW_DIFFERENCES, ...staged ? ["--cached"] : []];
	const tracked = require_core.differencesIn(await repository.list("diff-index", ...flags, base ?? await baseOf(repository, ref), "--"));
	const byPath = new Map(tracked.map((difference) => [difference.path, difference]));
	const others = staged ? [] : await repository.list("ls-files", "-z", "--others", ...gitignore ? ["--exclude-standard"] : []);
	for (const path of others.filter((other) => require_files.isPlainFile((0, node_path.join)(repository.folder, other)))) byPath.set(path, {
		...byPath.get(path),
		path,
		after: "0"
	});
	const versions = [...byPath.values()].flatMap(({ path, before, after }) => before && after && !require_core.isStored(after) ? [[path, [before]]] : []);
	const files = require_core.localFiles(repository.folder, repository.folder);
	for (const [path, likeness] of await require_core.convertedAmong(repository, files, new Map(versions))) {
		byPath.delete(path);
		if (likeness === "unsure" && !base) require_project.note(`${path}: was not judged, as only its git filter could tell whether it has changed. Stage it first`);
	}
	return require_core.sortedByPath([...byPath.values()]);
}
async function changesOf(targets, comparison, reader) {
	const repository = await require_repository.repositoryFor(comparison.staged ? "--staged" : "--changed", require_core.fetchingGit, reader.root);
	const differences = await differencesOf(repository, comparison);
	const other = await repository.commit("MERGE_HEAD");
	const fromOther = other && new Set((await differencesOf(repository, comparison, other)).map(({ path }) => path));
	const all = fromOther ? differences.filter(({ path }) => fromOther.has(path)) : differences;
	const isOnDisk = ({ path, after }) => !require_core.isStored(after) || (0, node_fs.existsSync)((0, node_path.join)(reader.root, path));
	const onDisk = new Set(comparison.staged ? [] : all.filter(isOnDisk).map(({ path }) => path));
	require_files.refuseMissing(targets.filter((target) => !all.some(({ path }) => require_core.contains(target, (0, node_path.join)(reader.root, path)))));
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
const adviceOf = ({ body }) => require_core.printable(require_core.clip((body.split(/\n\s*\n/).find((part) => !/^#.*$/.test(part)) ?? body).replace(/\s+/g, " "), MAX_ADVICE));
const messageOf = (result) => (result.owing ? `${require_core.printable(require_core.inEnglish(result.owing.lack))}. ` : result.isRemoval ? `A match on this line of the old file was ${require_core.isAlteration(result) ? "altered or " : ""}removed. ` : "") + adviceOf(result.rule);
const text = (cwd) => ({ file: (path, results) => results.map((result) => {
	const { rule, line, column, severity, excerpt } = result;
	const place = require_project.style.bold(`${require_core.printable((0, node_path.relative)(cwd, path))}:${line}:${column}`);
	const details = [...excerpt().map((row) => `    ${row}`), `  ${require_project.style.dim(messageOf(result))}`];
	return `${place} ${require_problems.severityText(severity, require_project.style)} ${require_core.printable(rule.name)}\n${details.join("\n")}\n\n`;
}).join("") });
const totalsRow = (...cells) => `${cells.map((cell, column) => String(cell).padStart(column < 3 ? 7 : 0)).join("  ")}\n`;
function sampleRow({ file, line, isRemoval, text: about, excerpt: [source] }) {
	if (source === void 0 || isRemoval) return `  ${require_core.printable(about)}\n`;
	return `  ${require_project.style.dim(require_core.printable(`${file}:${line}`))}  ${source}\n`;
}
const totalsOnly = () => ({
	file: () => "",
	closing: ({ rules = [] }) => [
		totalsRow("Matches", "Files", "Ignored", "Rule"),
		...rules.map(({ matches, files, ignored, name, path }) => totalsRow(matches, files, ignored, require_core.printable(`${name} (${path})`))),
		...rules.flatMap(({ name, samples }) => samples.length > 0 ? [`\n${require_project.style.bold(require_core.printable(name))}\n`, ...samples.map(sampleRow)] : [])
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
		return `${isFirst ? "" : ","}\n${require_project.json({
			filePath: require_core.projectPath(path, cwd),
			matches
		})}`;
	},
	closing: (summary) => `\n],"summary":${require_project.json(summary)}}\n`
});
function github(root) {
	const data = (value) => value.replaceAll("%", "%25");
	const property = (value) => data(require_core.printable(value)).replaceAll(":", "%3A").replaceAll(",", "%2C");
	return { file: (path, results) => results.map((result) => `::${result.severity} file=${property(require_core.projectPath(path, root))},line=${result.line},col=${result.column},title=${property(result.rule.name)}::${data(messageOf(result))}\n`).join("") };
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
		opening: `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":${require_project.json({ driver: {
			name: "dsh-agents-rules",
			version: require_core.version,
			rules: descriptors
		} })},"columnKind":"utf16CodeUnits","results":[`,
		file(path, results, isFirst) {
			const uri = require_core.projectPath(path, root).toWellFormed().split("/").map(encodeURIComponent).join("/");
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
				return require_project.json({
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
	room = Buffer.alloc(0);
	constructor({ place, config, platform }, { snapshot }, maxBytes, report) {
		this.root = place.root;
		this.maxBytes = maxBytes || 1e400;
		this.report = report;
		this.skipped = report?.summary.skipped ?? {
			binary: 0,
			large: 0,
			unreadable: 0
		};
		this.holdsRules = require_core.ruleFileTest(snapshot, config, platform);
	}
	pathsOf(path) {
		return [require_core.projectPath(path, this.root)];
	}
	isRuleFile(path, [fromRoot = ""] = this.pathsOf(path)) {
		return this.holdsRules(fromRoot);
	}
	textOf(path, bytes) {
		if (!bytes) return void this.skipped.large++;
		const isPointer = !!require_core.pointerIn(bytes);
		const text = isPointer ? void 0 : require_core.sourceIfText(bytes);
		if (text !== void 0) return text;
		const why = isPointer ? "Git LFS has not fetched it" : "it holds a NUL character";
		if (require_core.languageOf(path)) this.report?.complain(path, `was skipped as binary, since ${why}`);
		this.skipped.binary++;
	}
	textOnDisk(path, knownSize) {
		try {
			const size = knownSize ?? (0, node_fs.statSync)(path).size;
			return this.textOf(path, size > this.maxBytes ? void 0 : this.bytesOf(path, size));
		} catch (error) {
			return this.skipUnreadable(path, error);
		}
	}
	lacksOldText(path) {
		this.report?.complain(path, "has an earlier text that only its git filter could give, so its text was not judged");
	}
	skipUnreadable(path, error) {
		this.skipped.unreadable++;
		this.report?.complain(path, `cannot be read: ${require_project.causeOf(error)}`);
	}
	bytesOf(path, size) {
		if (size > this.room.length) this.room = Buffer.allocUnsafe(size);
		const file = (0, node_fs.openSync)(path, "r");
		try {
			let length = 0;
			for (let read = 1; read > 0 && length < size; length += read) read = (0, node_fs.readSync)(file, this.room, length, size - length, null);
			return this.room.subarray(0, length);
		} finally {
			(0, node_fs.closeSync)(file);
		}
	}
};
// src/cli/scan/report.ts
const WRITE_AT_LENGTH = process.stdout.isTTY ? 0 : 16384;
var ScanReport = class {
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
	progress = new require_project.Progress("Scanned", "files");
	format;
	options;
	unwritten = "";
	constructor(format, options) {
		this.format = format;
		this.options = options;
	}
	open() {
		return require_project.write(this.format.opening ?? "");
	}
	complain(path, message) {
		this.progress.clear();
		require_project.note(`${(0, node_path.relative)(this.options.cwd, path)}: ${message}`);
	}
	async add({ path, wasRead, results, failures }) {
		const [{ summary }, { samples = 0 }] = [this, this.options];
		if (wasRead) this.progress.update(++summary.scannedFiles);
		for (const violation of failures) this.addUnjudged(path, violation);
		if (results.length === 0) return;
		for (const { severity } of results) summary[severity === "error" ? "errors" : "warnings"]++;
		for (const [rule, own] of require_core.byRule(results)) {
			this.totalsOf(rule).matches += own.length;
			if (this.totalsOf(rule).files++ < samples) require_core.addTo(this.samplesByFile, rule.path, own.slice(0, samples).map(require_verdicts.shownMatch));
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
			samples: require_verdicts.spread(this.samplesByFile.get(totals.path) ?? [], samples)
		})).sort((a, b) => b.matches - a.matches || (a.path < b.path ? -1 : 1));
		this.progress.clear();
		this.unwritten += this.format.closing?.(this.summary) ?? "";
		await this.flush();
		const counts = [
			require_core.counted(errors, "error"),
			require_core.counted(warnings, "warning"),
			...ignored > 0 ? [`${ignored} ignored`] : [],
			...unjudged > 0 ? [`${require_core.counted(unjudged, "verdict")} missing`] : []
		];
		const large = skipped.large > 0 ? ` Skipped ${require_core.counted(skipped.large, "file")} over --max-bytes ${maxBytes}.` : "";
		require_project.note(`Scanned ${require_core.counted(scannedFiles, "file")}: ${counts.join(", ")}.${large}`);
	}
	flush() {
		const text = this.unwritten;
		this.unwritten = "";
		return require_project.write(text);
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
		const fails = unjudgeable.has(rule) ? require_core.actionOf(rule, "tool", defaults) === "block" : require_verdicts.severityOf(rule, defaults) === "error";
		if (fails) process.exitCode = 1;
		if (fails || !unjudgeable.has(rule)) this.complain(path, `${rule.name} could not be judged: ${failure}`);
	}
};
// src/cli/scan/index.ts
function targetOf(given, { cwd, root }) {
	const path = (0, node_path.resolve)(cwd, given);
	if (!(0, node_fs.existsSync)(path)) return path;
	const [real, realRoot] = [node_fs.realpathSync.native(path), node_fs.realpathSync.native(root)];
	return !require_core.contains(root, path) && require_core.contains(realRoot, real) ? (0, node_path.join)(root, (0, node_path.relative)(realRoot, real)) : path;
}
async function repositoryTop(root) {
	const prefix = await new require_core.Repository(require_core.startGit, root).prefix().catch(() => "");
	return (0, node_path.resolve)(root, prefix.replace(/[^/]+/g, ".."));
}
async function scan(paths, options) {
	const { changed, staged = false, gitignore, maxBytes, maxWarnings } = options;
	const project = await require_project.openProject(options);
	const { cwd, root } = project.place;
	const targets = (paths.length > 0 ? paths : ["."]).map((path) => targetOf(path, project.place));
	const rules = await require_project.loadRules(project, {
		onlyRule: options.rule,
		withoutGlobal: !options.global,
		rulesFrom: options.rulesFrom
	});
	const [{ book }, problems] = [rules, require_verdicts.problemsOfScan(rules)];
	if (problems.length > 0) require_project.note(require_core.summarizeProblems(problems));
	const tried = new Set(rules.rules.filter(require_core.isEnforcedRule));
	if (tried.size === 0) require_project.note("There are no enforced rules to scan with.");
	const name = options.json ? "json" : options.format;
	const format = (options.summary && name === "text" ? totalsOnly : FORMATS[name])(name === "github" || name === "sarif" ? await repositoryTop(root) : cwd, [...tried]);
	const unjudgeable = new Set([...tried].filter((rule) => book.obstaclesTo(rule).length > 0));
	const report = new ScanReport(format, {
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
	const [subjects, { branch }] = await Promise.all([changes ? require_verdicts.changedFiles({
		...changes,
		reader
	}) : require_files.wholeFiles(targets, gitignore, reader), require_core.headsOnDisk(require_core.localFiles(root, root), require_core.startGit).at(root)]);
	const branchesOf = async () => branch ? [branch] : [];
	const unjudged = require_verdicts.unjudgedNote(book.rules.filter(isScanned), !!branch, !!comparison);
	if (unjudged) require_project.note(unjudged);
	const exceptions = {
		...require_core.ALL_EXCEPTIONS,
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
	await require_verdicts.judgeFiles(subjects, judging, (verdict) => report.add(verdict)).finally(() => report.flush());
	await report.close(maxBytes);
}
exports.scan = scan;
