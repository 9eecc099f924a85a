import { __exportAll } from "./rolldown-runtime.js";
import { Config, GitRefusal, MISSING_OBJECT, NO_SETTINGS, OFFLINE, RULE_EXTENSION, Repository, Rulebook, Session, actionOf, byPlace, deadEnd, decodeRuleFile, decodeText, expandHome, fileName, findProjectRoot, foldersOnTheWay, gapProblems, gapsIn, hex, inEnglish, inTreeOrder, isEmphasized, isEnforcedRule, isMarked, kindOf, loadPackage, loadSnapshot, message, nodePlatform, onDemand, packageFile, parseRule, pathToShow, printable, projectPath, reasonOf, reportTo, ruleFileTest, scopeText, sessionRules, stops, summarizeProblems, triggersOf, withPackages, withUnixLines, wordsOfDisabledBy, wordsOfError, wordsOfFailure } from "./core.js";
const { basename, dirname, join, resolve } = process.getBuiltinModule("node:path");
const { existsSync, lstatSync, readFileSync, readdir, readdirSync, realpathSync, statSync } = process.getBuiltinModule("node:fs");
const { getSystemErrorMap } = process.getBuiltinModule("node:util");
const { buffer } = process.getBuiltinModule("node:stream/consumers");
const { once } = process.getBuiltinModule("node:events");
import widthOf from "string-width";
// src/core/session/rules.ts
const fixedRules = ({ book, rules = book.rules }, config) => ({
	config,
	forAgent: () => ({
		rules,
		book,
		problems: []
	}),
	isRuleFile: () => false,
	enter: async () => []
});
var FrozenRules = class FrozenRules {
	config;
	isRuleFile;
	snapshot;
	packages;
	port;
	platform;
	byAgent = new Map();
	reading = new Map();
	constructor(snapshot, config, platform, port, packages = []) {
		this.packages = new Map(packages);
		this.snapshot = snapshot;
		this.config = config;
		this.platform = platform;
		this.port = port;
		this.isRuleFile = ruleFileTest(snapshot, config, platform);
	}
	forAgent(agent) {
		const { snapshot, config, platform, byAgent } = this;
		const rules = byAgent.get(agent.join()) ?? [...this.packages.values()].reduce((soFar, loaded) => loaded ? withPackages(soFar, loaded, platform) : soFar, sessionRules(snapshot, config, platform, agent));
		byAgent.set(agent.join(), rules);
		return rules;
	}
	async reread(snapshot) {
		const fresh = new FrozenRules(snapshot, this.config, this.platform, this.port, this.packages);
		await Promise.all([...this.packages.keys()].map((folder) => fresh.read(folder)));
		return fresh;
	}
	replace(snapshot, packages) {
		this.snapshot = snapshot;
		this.isRuleFile = ruleFileTest(snapshot, this.config, this.platform);
		this.byAgent.clear();
		if (!packages) return;
		this.reading.clear();
		this.packages.clear();
		for (const [folder, loaded] of packages) this.packages.set(folder, loaded);
	}
	async enter(paths) {
		const { reading, snapshot } = this;
		const home = foldersOnTheWay(projectPath(snapshot.place.cwd, snapshot.place.root));
		const folders = [...new Set(paths.flatMap(foldersOnTheWay))].filter((folder) => !home.includes(folder));
		const unread = this.config.nested ? folders.filter((folder) => !reading.has(folder) && !this.packages.has(folder)) : [];
		for (const folder of unread) reading.set(folder, this.read(folder));
		await Promise.all(folders.flatMap((folder) => reading.get(folder) ?? []));
		return Promise.all(unread.map(async (folder) => ({
			folder,
			problems: await reading.get(folder) ?? []
		})));
	}
	async read(folder) {
		const { snapshot, config, platform, byAgent } = this;
		const port = this.port();
		const rulesFolder = join(snapshot.place.root, folder, ".agents", "rules");
		const loaded = port && await port.inspect(rulesFolder).catch(() => false) ? await loadPackage({
			port,
			config,
			platform
		}, snapshot, {
			folder,
			isHome: false
		}) : null;
		this.packages.set(folder, loaded);
		if (!loaded) return [];
		for (const [agent, rules] of byAgent) byAgent.set(agent, withPackages(rules, loaded, platform));
		return loaded.problems;
	}
};
// src/core/report/style.ts
const PLAIN = {
	bold: String,
	dim: String,
	red: String,
	yellow: String,
	green: String
};
// src/cli/output.ts
const colours = onDemand("picocolors");
const style = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? colours().createColors(true) : PLAIN;
async function write(text) {
	if (!process.stdout.write(text)) await new Promise((resolve) => process.stdout.once("drain", resolve));
}
const print = (lines) => write(lines.map((line) => `${line}\n`).join(""));
const json = (value, indent) => JSON.stringify(value, null, indent).replace(/[\u007F-\u009F\u2028\u2029\p{Bidi_Control}]/gu, (character) => `\\u${hex(character)}`);
const printJson = (value) => print([json(value, 2)]);
function note(message) {
	process.stderr.write(`${printable(message)}\n`);
}
// src/cli/version.ts
const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
// src/node/files.ts
const MISSING = /^(?:ENOENT|ENOTDIR|ELOOP)$/;
const ANY_ERROR = /^/;
function unless(codes, look) {
	try {
		return look();
	} catch (error) {
		if (codes.test(error.code ?? "")) return void 0;
		throw error;
	}
}
const realPathOf = (path) => unless(ANY_ERROR, () => realpathSync.native(path)) ?? (dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path)));
const typeOf = (stats) => stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other";
function entryAt(path) {
	const [stats, realPath] = [statSync(path), realpathSync.native(path)];
	return {
		type: typeOf(stats),
		size: stats.size,
		realPath,
		read: async () => readFileSync(realPath)
	};
}
const localFiles = (cwd, realRoot) => ({
	realPath: async (spelled) => projectPath(realPathOf(resolve(cwd, spelled)), realRoot),
	async inspect(spelled) {
		const own = unless(MISSING, () => lstatSync(resolve(cwd, spelled)));
		if (!own) return void 0;
		const isLink = own.isSymbolicLink();
		const stats = isLink && unless(ANY_ERROR, () => statSync(resolve(cwd, spelled))) || own;
		return {
			type: typeOf(stats),
			isLink,
			size: stats.size,
			version: `${stats.ino} ${stats.size} ${stats.ctimeMs}`,
			modifiedAt: stats.mtimeMs
		};
	},
	readBytes: async (spelled) => readFileSync(resolve(cwd, spelled)),
	follow: async (spelled) => unless(MISSING, () => entryAt(resolve(cwd, spelled))),
	list: async (spelled) => readdirSync(resolve(cwd, spelled), { withFileTypes: true }).map((child) => {
		const path = resolve(cwd, spelled, child.name);
		return {
			...unless(child.isSymbolicLink() ? ANY_ERROR : MISSING, () => entryAt(path)) ?? deadEnd(path),
			name: child.name,
			isFolder: child.isDirectory()
		};
	})
});
const localFileSystem = localFiles(".", ".");
// src/node/git.ts
const childProcess = onDemand("node:child_process");
const consumers = onDemand("node:stream/consumers");
const gitWithin = (timeout, variables = OFFLINE) => (args, cwd, input) => {
	const env = {
		...process.env,
		...variables,
		GIT_DIR: process.env.GIT_WORK_TREE && process.env.GIT_DIR
	};
	const child = childProcess().spawn("git", args, {
		cwd,
		env,
		timeout
	});
	child.stdin.on("error", () => void 0).end(input);
	const ended = Promise.all([once(child, "exit"), consumers().text(child.stderr)]);
	return {
		stdout: child.stdout,
		done: ended.then(([, stderr]) => ({
			code: child.exitCode,
			stderr
		}))
	};
};
const startGit = gitWithin();
const fetchingGit = gitWithin(void 0, {});
// src/cli/listing.ts
async function listedByGit(folder, { glob }) {
	const repository = new Repository(startGit, folder);
	const pathspec = glob ? ["--", `:(glob)${glob}`] : [];
	const listing = repository.list("ls-files", "-z", "--cached", "--others", "--exclude-standard", ...pathspec);
	const names = listing.catch(() => void 0);
	if (existsSync(join(folder, ".git", "HEAD")) && await names) return names;
	try {
		if (await repository.prefix() !== "" && await repository.ask("check-ignore", "--no-index", "--quiet", ".") !== void 0) return void 0;
	} catch (error) {
		if (error instanceof GitRefusal && !glob) note(`The files are taken from the disk, less what .gitignore names, as ${error.message}`);
		return;
	}
	return listing.catch((error) => wordsOfError(error) === MISSING_OBJECT ? void 0 : Promise.reject(error));
}
async function listedByGlob(folder, { gitignore = true, glob, onUnreadable }) {
	const { globby } = await import("globby");
	const readFolder = (path, options, done) => readdir(path, options, (error, entries = []) => {
		if (error) onUnreadable?.(path, error);
		done(null, entries);
	});
	return globby(glob ?? "**", {
		cwd: folder,
		dot: true,
		followSymbolicLinks: false,
		ignore: [
			"**/.git",
			"**/.git/**",
			...glob ? ["**/node_modules/**"] : []
		],
		onlyFiles: !glob,
		ignoreFiles: gitignore ? "**/.gitignore" : void 0,
		fs: { readdir: readFolder }
	});
}
async function listFiles(folder, listing = {}) {
	const names = (listing.gitignore === false ? void 0 : await listedByGit(folder, listing)) ?? await listedByGlob(folder, listing);
	return inTreeOrder(new Set(names));
}
// src/cli/read-file.ts
const causeOf = (error) => getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? reasonOf(error);
const sourceText = (bytes) => withUnixLines(decodeText(bytes));
function readNamed(path) {
	try {
		return readFileSync(path);
	} catch (error) {
		throw new Error(`cannot read ${path}: ${causeOf(error)}`);
	}
}
// src/cli/project.ts
function patchFiles({ profile, config }, cwd, home) {
	if (profile === void 0) return config === void 0 ? [] : [resolve(cwd, config)];
	const dshHome = expandHome(process.env.DSH_HOME || "~/.dsh", home);
	return [join(dshHome, "profiles", profile, "cordis.patch.yml"), ...[join(dshHome, "cordis.patch.yml")].filter((path) => existsSync(path))];
}
async function readConfig(files) {
	let written;
	let configFile;
	for (const file of files) {
		const { readRows } = await import("./patch-file.js");
		for (const row of readRows(file)) {
			if (row.disabled === true) note(`${file} disables the plugin, so sessions get no rules.`);
			if (row.config !== void 0) [written, configFile] = [row.config, file];
		}
	}
	const result = Config["~standard"].validate(written);
	if ("issues" in result) throw new Error(`${configFile}: ${result.issues.map(({ message }) => message).join("; ")}`);
	return {
		config: result.value,
		configFile
	};
}
async function openProject(options) {
	const given = resolve(options.cwd ?? ".");
	if (!existsSync(given) || !statSync(given).isDirectory()) throw new Error(`--cwd ${given} is not a folder`);
	const platform = nodePlatform();
	const { config, configFile } = await readConfig(patchFiles(options, given, platform.home));
	return {
		place: {
			cwd: given,
			root: await findProjectRoot(localFileSystem, given, config.projectRootMarkers)
		},
		config,
		configFile,
		platform
	};
}
function snapshotOfFile({ place, platform }, ruleFile) {
	const file = resolve(place.cwd, ruleFile);
	const path = projectPath(file, place.root);
	const problems = [];
	const text = decodeRuleFile(readNamed(file), reportTo(problems, path)) ?? "";
	const parsed = parseRule(basename(file).replace(RULE_EXTENSION, ""), text, {
		path,
		parser: platform.parser
	});
	if (!parsed.rule.stream) throw new Error(`${path} is no enforced rule: its header has no condition. ${problems[0]?.message ?? parsed.problems[0]?.message ?? ""}`.trim());
	const rules = [{
		...parsed.rule,
		file: realpathSync.native(file),
		inPackage: packagesAmong([path]).map((folder) => ({
			folder,
			isHome: false
		}))[0]
	}];
	return {
		place,
		realRoot: realpathSync.native(place.root),
		settings: NO_SETTINGS,
		rules,
		unread: [],
		oversized: [],
		problems: [...problems, ...parsed.problems]
	};
}
function packagesAmong(paths) {
	const folders = paths.flatMap((path) => /^(.+?)\/\.agents\/rules(?:\/|$)/s.exec(path)?.[1] ?? []);
	return [...new Set(folders)].filter((folder) => foldersOnTheWay(folder).includes(folder));
}
const isSearchable = ({ place: { root }, config, platform }) => config.projectRootMarkers.some((marker) => existsSync(join(root, marker))) || root !== platform.home && existsSync(join(root, ".agents"));
async function isOutsideCone(root, folder) {
	if (existsSync(join(root, folder))) return false;
	return (await new Repository(startGit, root).list("ls-files", "-z", "-t", "--", folder).catch(() => [])).some((file) => file.startsWith("S "));
}
async function readSnapshot(project, { withoutGlobal, isAtStart, rulesFrom }) {
	const { place, config, platform } = project;
	const commit = rulesFrom === void 0 ? void 0 : await (await import("./commit-files.js")).filesOfCommit(place.root, realpathSync.native(place.root), rulesFrom);
	const paths = commit?.paths ?? (config.nested && isSearchable(project) && !isAtStart ? await listFiles(place.root, { glob: "*/**/.agents/**" }) : void 0);
	const snapshot = await loadSnapshot(commit?.port ?? localFileSystem, place, config, platform, {
		withoutGlobal,
		allPackages: paths && packagesAmong(paths)
	});
	await commit?.checkSubmodules();
	if (!commit && !isAtStart && await isOutsideCone(place.root, ".agents/rules")) reportTo(snapshot.problems, ".agents/rules")("error", 1, message("rulesOutsideCone"));
	for (const path of paths?.filter((one) => one.endsWith(`/.agents/rules.yml`)) ?? []) reportTo(snapshot.problems, path)("warning", 1, message("settingsBelowRoot"));
	return snapshot;
}
async function loadRules(project, selection = {}) {
	const { agentNames, ruleFile } = selection;
	const all = sessionRules(await readSnapshot(project, selection), project.config, project.platform, agentNames);
	const rules = ruleFile === void 0 ? all : withOnlyFile(project, all, ruleFile);
	if (gapsIn(rules.book).length === 0) return rules;
	const files = isSearchable(project) ? await listFiles(project.place.root) : [];
	const paths = [...selection.paths ?? [], ...files];
	return {
		...rules,
		problems: [...rules.problems, ...gapProblems(rules.book, paths)]
	};
}
function withOnlyFile(project, all, ruleFile) {
	const { config, platform } = project;
	const alone = {
		...config,
		rules: {},
		ttsr: {
			...config.ttsr,
			enabled: true,
			builtinRules: false,
			disabledRules: []
		}
	};
	const tried = sessionRules(snapshotOfFile(project, ruleFile), alone, platform, all.surroundings.agentNames);
	return {
		...tried,
		book: new Rulebook([...tried.rules, ...all.book.secretRules], all.book.root, platform)
	};
}
const VERBATIM = "    ";
const MAX_COLUMN = 32;
function tableLines(titles, rows, style) {
	const columns = [...titles.keys()].filter((at) => rows.some((row) => row[at]));
	const cells = [titles.map((title) => title.toUpperCase()), ...rows].map((row) => columns.map((at) => printable(row[at] || "-")));
	const widths = columns.map((_, at) => Math.min(MAX_COLUMN, cells.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), 0)));
	const padded = (cell, at) => {
		if (at === columns.length - 1) return cell;
		const text = cell.trim().replace(/ {2,}/g, " ");
		return text + " ".repeat(Math.max(0, (widths[at] ?? 0) - widthOf(text)));
	};
	const [header = "", ...lines] = cells.map((row) => "  " + row.map(padded).join("  "));
	return rows.length > 0 ? [style.dim(header), ...lines] : [];
}
const verbatim = (text) => text.trimEnd().split("\n").map((line) => VERBATIM + line);
// src/core/report/parts.ts
const paragraph = (text) => ({
	type: "text",
	text
});
const heading = (text) => ({
	type: "heading",
	text
});
const outline = (...lines) => ({
	type: "outline",
	lines
});
const line = (depth, ...spans) => ({
	depth,
	spans
});
const span = (emphasis, text) => ({
	text,
	emphasis
});
function rowsOfLine(one, style) {
	const written = (own) => isEmphasized(own) ? style[own.emphasis](printable(inEnglish(own.text))) : printable(inEnglish(own));
	return ("code" in one ? one.code : [one.spans.map(written).join("")]).map((row) => "  ".repeat(one.depth) + row);
}
const englishOf = (cell) => inEnglish(isMarked(cell) ? cell.text : cell);
function linesOfPart(part, style) {
	if (part.type === "verbatim") return verbatim(part.text);
	if (part.type === "outline") return part.lines.flatMap((one) => rowsOfLine(one, style));
	if (part.type !== "table") return [(part.type === "heading" ? style.bold : String)(printable(inEnglish(part.text)))];
	const [titles, rows] = [part.columns.map(({ title = "" }) => inEnglish(title)), part.rows.map((row) => row.map(englishOf))];
	return titles.some(Boolean) ? tableLines(titles, rows, style) : rows.map((row) => "  " + printable(row.join("  ")));
}
function linesOf(parts, style) {
	return parts.flatMap((part, at) => {
		const before = parts[at - 1]?.type;
		return [...!before || before === "heading" || before === "text" && part.type === "text" ? [] : [""], ...linesOfPart(part, style)];
	});
}
// src/cli/progress.ts
const INTERVAL_MS = 100;
const CLEAR_LINE = "\r\x1B[K";
var Progress = class {
	shownAt = performance.now();
	isShown = false;
	words;
	constructor(verb, noun) {
		this.words = [verb, noun];
	}
	update(count) {
		if (!process.stderr.isTTY || performance.now() - this.shownAt < INTERVAL_MS) return;
		process.stderr.write(`${CLEAR_LINE}${this.words.join(` ${count} `)}…`);
		this.shownAt = performance.now();
		this.isShown = true;
	}
	clear() {
		if (this.isShown) process.stderr.write(CLEAR_LINE);
		this.isShown = false;
	}
};
// src/core/report/trial.ts
function whyNot(rule, book, event, file) {
	if (!isEnforcedRule(rule)) return rule.disabledBy?.startsWith("agents:") ? message("whyNot.agent", rule.disabledBy) : message("whyNot.disabled", wordsOfDisabledBy(rule) ?? "ttsr.enabled: false");
	const { scopes } = rule.stream;
	const triggers = triggersOf(rule.stream);
	if (triggers.length === 0 || scopes.length === 0) return message("whyNot.broken");
	const kinds = triggers.map(kindOf);
	const globConditions = triggers.filter(({ kind }) => kind === "glob").map(({ text }) => text);
	const globs = new Set([
		...rule.globs,
		...scopes.flatMap(({ glob }) => glob ?? []),
		...globConditions
	]);
	const missByPath = globConditions.length === 0 && event.paths.some((path) => book.globs.cover(rule.globs, path)) || event.type === "command" && globConditions.length === 0 ? void 0 : "glob";
	const miss = kinds.some(({ isAboutCommands }) => isAboutCommands) ? void 0 : kinds.every(({ isAboutPaths, role }) => isAboutPaths || role === "obliges") ? missByPath : book.missOf(rule, event);
	if (miss === "scope") return message("whyNot.scope", scopes.map(scopeText));
	if (miss === "glob") return message("whyNot.glob", [...globs], file);
	if (miss) return message("whyNot.ownFile");
	const hint = kinds.map((kind) => kind.whyNot?.(event)).find(Boolean);
	const limits = rule.stream.limits?.map(({ key }) => key) ?? [];
	return hint || limits.length === 0 ? message("whyNot.noMatch", hint) : message("whyNot.limits", message("alternatives", limits));
}
async function runTrial(session, sample, cwd) {
	const { events: [event], violations } = await session.preview(sample, cwd);
	const { rules, book } = session.rules;
	const [path] = event.paths;
	const file = path && fileName(await pathToShow(book, path));
	const trial = {
		judgedAs: event.source === "tool" ? message("test.asCall", event.tool ?? "edit", file) : message(`test.as.${event.source}`),
		fired: [],
		missed: []
	};
	for (const rule of rules.filter(({ stream }) => stream)) {
		const own = violations.filter((violation) => violation.rule === rule);
		const hits = own.filter(({ failure }) => failure === void 0).sort(byPlace);
		const failure = own[0] && wordsOfFailure(own[0]);
		if (hits[0]) trial.fired.push({
			rule: hits[0].rule,
			hits
		});
		else trial.missed.push({
			rule,
			reason: failure === void 0 ? whyNot(rule, book, event, file) : message("whyNot.unjudged", failure)
		});
	}
	return trial;
}
function trialJson({ fired, missed }) {
	const conditions = (hits, ...kinds) => [...new Set(hits.filter(({ condition }) => kinds.includes(condition.kind)).map(({ condition }) => condition.text))];
	return {
		triggered: fired.map(({ rule: { name, path }, hits }) => ({
			name,
			path,
			matched: {
				regex: conditions(hits, "regex", "glob"),
				ast: conditions(hits, "ast")
			},
			conditions: [...new Set(hits.map(({ condition }) => condition.text))]
		})),
		notTriggered: missed.map(({ rule: { name, path }, reason }) => ({
			name,
			path,
			reason: inEnglish(reason)
		}))
	};
}
function hitLines({ place, file, condition, excerpt, owing }) {
	const verb = owing ? "setsOff" : kindOf(condition).role ? "fails" : "matches";
	const where = place ? `${place.line}:${place.column}` : file ? fileName(file) : message("test.theCall");
	return [line(1, message(`test.${verb}`, where, condition.text)), {
		depth: 2,
		code: excerpt()
	}];
}
function trialParts({ judgedAs, fired, missed }, { ttsr }, verbose, summary) {
	const parts = [...summary ? [paragraph(summary)] : [], outline(line(0, span("dim", judgedAs)))];
	for (const { rule, hits } of fired) {
		const action = actionOf(rule, hits[0]?.source ?? "tool", ttsr);
		const does = span(stops(action) ? "red" : "yellow", message(`test.${action}`));
		parts.push(outline(line(0, span("bold", rule.name), " ", does, " ", span("dim", message("inBrackets", rule.path))), ...(verbose ? hits : hits.slice(0, 1)).flatMap(hitLines)));
	}
	if (fired.length === 0 && !summary) parts.push(paragraph(message("test.noRuleFires")));
	const rows = missed.filter(({ rule }) => verbose || rule.origin !== "builtin").map(({ rule, reason }) => [rule.name, reason]);
	if (missed.length > 0) parts.push(heading(message("test.didNotFire")));
	if (rows.length > 0) parts.push({
		type: "table",
		columns: [{}, { isWide: true }],
		rows
	});
	if (rows.length < missed.length) parts.push(outline(line(1, span("dim", message("test.builtIn", missed.length - rows.length)))));
	return parts;
}
// src/cli/test.ts
var test_exports = __exportAll({ test: () => test });
async function readText(text, file, cwd) {
	if (text !== void 0 && file !== void 0) throw new Error("give either TEXT or --file, not both");
	if (text !== void 0) {
		if (/^[\w./\\-]+\.\w+$/.test(text) && existsSync(resolve(cwd, text))) note(`Judging the words "${text}". To judge that file, use --file.`);
		return text;
	}
	if (file === void 0 && process.stdin.isTTY) throw new Error("give the text to judge, or --file FILE");
	return sourceText(file === void 0 || file === "-" ? await buffer(process.stdin) : readNamed(resolve(cwd, file)));
}
async function test(given, options) {
	const project = await openProject(options);
	const { cwd, root } = project.place;
	const path = options.path ?? (options.file === "-" ? void 0 : options.file);
	const source = options.source ?? ((path ?? options.tool ?? options.was) === void 0 ? "text" : "tool");
	const paths = source === "tool" && path !== void 0 ? [path] : [];
	const rules = await loadRules(project, {
		agentNames: options.agent,
		ruleFile: options.rule,
		paths: paths.map((one) => projectPath(one, root, cwd))
	});
	const text = await readText(given, options.file, cwd);
	if (rules.problems.length > 0) note(summarizeProblems(rules.problems));
	const world = {
		root,
		filesIn: (folder) => localFiles(folder, rules.snapshot.realRoot),
		git: startGit
	};
	const trial = await runTrial(new Session(fixedRules(rules, project.config), world), {
		source,
		tool: options.tool,
		paths,
		text,
		was: options.was
	}, cwd);
	if (options.rule !== void 0 && trial.fired.length === 0) process.exitCode = 1;
	await (options.json ? printJson(trialJson(trial)) : print(linesOf(trialParts(trial, project.config, options.verbose ?? false), style)));
}
export { FrozenRules, PLAIN, Progress, VERBATIM, causeOf, fetchingGit, fixedRules, gitWithin, heading, json, line, linesOf, listFiles, loadRules, localFileSystem, localFiles, note, openProject, outline, paragraph, print, printJson, readNamed, readSnapshot, runTrial, sourceText, span, startGit, style, test_exports, trialParts, version, withOnlyFile, write };
