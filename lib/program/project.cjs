const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_core = require("./core.cjs");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_util = require("node:util");
// src/core/report/style.ts
const PLAIN = {
	bold: String,
	dim: String,
	red: String,
	yellow: String,
	green: String
};
// src/cli/output.ts
const colours = require_core.onDemand("picocolors");
const style = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? colours().createColors(true) : PLAIN;
async function write(text) {
	if (!process.stdout.write(text)) await new Promise((resolve) => process.stdout.once("drain", resolve));
}
const print = (lines) => write(lines.map((line) => `${line}\n`).join(""));
const json = (value, indent) => JSON.stringify(value, null, indent).replace(/[\u007F-\u009F\u2028\u2029\p{Bidi_Control}]/gu, (character) => `\\u${require_core.hex(character)}`);
const printJson = (value) => print([json(value, 2)]);
function note(message) {
	process.stderr.write(`${require_core.printable(message)}\n`);
}
// src/cli/listing.ts
async function listedByGit(folder, { glob }) {
	const repository = new require_core.Repository(require_core.startGit, folder);
	const pathspec = glob ? ["--", `:(glob)${glob}`] : [];
	const listing = repository.list("ls-files", "-z", "--cached", "--others", "--exclude-standard", ...pathspec);
	const names = listing.catch(() => void 0);
	if ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git", "HEAD")) && await names) return names;
	try {
		if (await repository.prefix() !== "" && await repository.ask("check-ignore", "--no-index", "--quiet", ".") !== void 0) return void 0;
	} catch (error) {
		if (error instanceof require_core.GitRefusal && !glob) note(`The files are taken from the disk, less what .gitignore names, as ${error.message}`);
		return;
	}
	return listing.catch((error) => require_core.wordsOfError(error) === require_core.MISSING_OBJECT ? void 0 : Promise.reject(error));
}
async function listedByGlob(folder, { gitignore = true, glob, onUnreadable }) {
	const { globby } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("globby"), 1));
	const readFolder = (path, options, done) => (0, node_fs.readdir)(path, options, (error, entries = []) => {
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
	return require_core.inTreeOrder(new Set(names));
}
// src/cli/read-file.ts
const causeOf = (error) => (0, node_util.getSystemErrorMap)().get(error.errno ?? 0)?.[1] ?? require_core.reasonOf(error);
const sourceText = (bytes) => require_core.withUnixLines(require_core.decodeText(bytes));
function readNamed(path) {
	try {
		return (0, node_fs.readFileSync)(path);
	} catch (error) {
		throw new Error(`cannot read ${path}: ${causeOf(error)}`);
	}
}
// src/cli/only-rule.ts
function snapshotOfFile({ place, platform }, ruleFile) {
	const file = (0, node_path.resolve)(place.cwd, ruleFile);
	const path = require_core.projectPath(file, place.root);
	const problems = [];
	const text = require_core.decodeRuleFile(readNamed(file), require_core.reportTo(problems, path)) ?? "";
	const parsed = require_core.parseRule((0, node_path.basename)(file).replace(require_core.RULE_EXTENSION, ""), text, {
		path,
		parser: platform.parser
	});
	if (!parsed.rule.stream) throw new Error(`${path} is no enforced rule: its header has no condition. ${problems[0]?.message ?? parsed.problems[0]?.message ?? ""}`.trim());
	const rules = [{
		...parsed.rule,
		file: node_fs.realpathSync.native(file),
		inPackage: require_core.packagesAmong([path]).map((folder) => ({
			folder,
			isHome: false
		}))[0]
	}];
	return {
		place,
		realRoot: node_fs.realpathSync.native(place.root),
		settings: require_core.NO_SETTINGS,
		rules,
		unread: [],
		oversized: [],
		problems: [...problems, ...parsed.problems]
	};
}
function isFileIn({ place }, given) {
	const path = (0, node_path.resolve)(place.cwd, given);
	return (0, node_fs.existsSync)(path) && !(0, node_fs.statSync)(path).isDirectory();
}
function ruleOfFile(project, all, ruleFile) {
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
	return require_core.sessionRules(snapshotOfFile(project, ruleFile), alone, platform, all.surroundings.agentNames);
}
function rulesOfName(all, name) {
	const withConditions = all.rules.filter(({ stream }) => stream);
	const rules = withConditions.filter((rule) => rule.name === name);
	if (rules.length > 0) return {
		...all,
		rules
	};
	const plain = all.rules.find((rule) => rule.name === name);
	if (plain) throw new Error(`${plain.path} is no enforced rule: its header has no condition.`);
	const meant = require_core.nearMiss(name, withConditions.map((rule) => rule.name));
	throw new Error(`there is no file or rule ${name}. ${meant ? `Did you mean ${meant}?` : "`list` shows the rules."}`);
}
function withOnlyRule(project, all, given) {
	const tried = isFileIn(project, given) ? ruleOfFile(project, all, given) : rulesOfName(all, given);
	const { agentNames } = all.surroundings;
	const rules = tried.rules.map((rule) => rule.kind === "stream" || agentNames && !require_core.isForAgent(rule, agentNames) ? rule : require_core.asChosen(rule));
	const book = new require_core.Rulebook([...new Set([...rules, ...all.book.secretRules])], all.book.root, project.platform);
	const problems = [...tried.snapshot.problems.filter(({ path }) => rules.some((rule) => rule.path === path)), ...rules.filter(require_core.isEnforcedRule).flatMap((rule) => book.obstaclesTo(rule))];
	return {
		...tried,
		rules,
		book,
		problems
	};
}
// src/cli/project.ts
var project_exports = require_rolldown_runtime.__exportAll({
	openProject: () => openProject,
	readSnapshot: () => readSnapshot
});
function patchFiles({ profile, config }, cwd, home) {
	if (profile === void 0) return config === void 0 ? [] : [(0, node_path.resolve)(cwd, config)];
	const dshHome = require_core.expandHome(process.env.DSH_HOME || "~/.dsh", home);
	return [(0, node_path.join)(dshHome, "profiles", profile, "cordis.patch.yml"), ...[(0, node_path.join)(dshHome, "cordis.patch.yml")].filter((path) => (0, node_fs.existsSync)(path))];
}
async function readConfig(files) {
	if (files.length > 0) return (await Promise.resolve().then(() => require("./patch-file.cjs"))).configIn(files);
	return { config: JSON.parse((0, node_fs.readFileSync)(require_core.packageFile("lib", "default-config.json"), "utf8")) };
}
async function openProject(options) {
	const given = (0, node_path.resolve)(options.cwd ?? ".");
	if (!(0, node_fs.existsSync)(given) || !(0, node_fs.statSync)(given).isDirectory()) throw new Error(`--cwd ${given} is not a folder`);
	const platform = require_core.nodePlatform();
	const { config, configFile } = await readConfig(patchFiles(options, given, platform.home));
	return {
		place: {
			cwd: given,
			root: await require_core.findProjectRoot(require_core.localFileSystem, given, config.projectRootMarkers)
		},
		config,
		configFile,
		platform
	};
}
const isSearchable = ({ place: { root }, config, platform }) => config.projectRootMarkers.some((marker) => (0, node_fs.existsSync)((0, node_path.join)(root, marker))) || root !== platform.home && (0, node_fs.existsSync)((0, node_path.join)(root, ".agents"));
async function isOutsideCone(root, folder) {
	if ((0, node_fs.existsSync)((0, node_path.join)(root, folder))) return false;
	return (await new require_core.Repository(require_core.startGit, root).list("ls-files", "-z", "-t", "--", folder).catch(() => [])).some((file) => file.startsWith("S "));
}
async function readSnapshot(project, { withoutGlobal, isAtStart, rulesFrom }) {
	const { place, config, platform } = project;
	const commit = rulesFrom === void 0 ? void 0 : await (await Promise.resolve().then(() => require("./commit-files.cjs"))).filesOfCommit(place.root, node_fs.realpathSync.native(place.root), rulesFrom);
	const findPaths = () => config.nested && isSearchable(project) && !isAtStart ? listFiles(place.root, { glob: "*/**/.agents/**" }) : void 0;
	const paths = commit ? Promise.resolve(commit.paths) : findPaths();
	const snapshot = await require_core.loadSnapshot(commit?.port ?? require_core.localFileSystem, place, config, platform, {
		withoutGlobal,
		allPackages: paths?.then(require_core.packagesAmong)
	});
	await commit?.checkSubmodules();
	if (!commit && !isAtStart && await isOutsideCone(place.root, ".agents/rules")) require_core.reportTo(snapshot.problems, ".agents/rules")("error", 1, require_core.message("rulesOutsideCone"));
	for (const path of (await paths)?.filter((one) => one.endsWith(`/${".agents/rules.yml"}`)) ?? []) require_core.reportTo(snapshot.problems, path)("warning", 1, require_core.message("settingsBelowRoot"));
	return snapshot;
}
async function loadRules(project, selection = {}) {
	const { agentNames, onlyRule } = selection;
	const isName = onlyRule !== void 0 && !isFileIn(project, onlyRule);
	const all = require_core.sessionRules(await readSnapshot(project, isName ? {
		...selection,
		withoutGlobal: false
	} : selection), project.config, project.platform, agentNames);
	const rules = onlyRule === void 0 ? all : withOnlyRule(project, all, onlyRule);
	if (require_core.gapsIn(rules.book).length === 0) return rules;
	const files = isSearchable(project) ? await listFiles(project.place.root) : [];
	const paths = [...selection.paths ?? [], ...files];
	return {
		...rules,
		problems: [...rules.problems, ...require_core.gapProblems(rules.book, paths)]
	};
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
		process.stderr.write(`${CLEAR_LINE}${this.words.join(` ${count} `)}\u2026`);
		this.shownAt = performance.now();
		this.isShown = true;
	}
	clear() {
		if (this.isShown) process.stderr.write(CLEAR_LINE);
		this.isShown = false;
	}
};
Object.defineProperty(exports, "PLAIN", {
	enumerable: true,
	get: function() {
		return PLAIN;
	}
});
Object.defineProperty(exports, "Progress", {
	enumerable: true,
	get: function() {
		return Progress;
	}
});
Object.defineProperty(exports, "causeOf", {
	enumerable: true,
	get: function() {
		return causeOf;
	}
});
Object.defineProperty(exports, "json", {
	enumerable: true,
	get: function() {
		return json;
	}
});
Object.defineProperty(exports, "listFiles", {
	enumerable: true,
	get: function() {
		return listFiles;
	}
});
Object.defineProperty(exports, "loadRules", {
	enumerable: true,
	get: function() {
		return loadRules;
	}
});
Object.defineProperty(exports, "note", {
	enumerable: true,
	get: function() {
		return note;
	}
});
Object.defineProperty(exports, "openProject", {
	enumerable: true,
	get: function() {
		return openProject;
	}
});
Object.defineProperty(exports, "print", {
	enumerable: true,
	get: function() {
		return print;
	}
});
Object.defineProperty(exports, "printJson", {
	enumerable: true,
	get: function() {
		return printJson;
	}
});
Object.defineProperty(exports, "project_exports", {
	enumerable: true,
	get: function() {
		return project_exports;
	}
});
Object.defineProperty(exports, "readNamed", {
	enumerable: true,
	get: function() {
		return readNamed;
	}
});
Object.defineProperty(exports, "sourceText", {
	enumerable: true,
	get: function() {
		return sourceText;
	}
});
Object.defineProperty(exports, "style", {
	enumerable: true,
	get: function() {
		return style;
	}
});
Object.defineProperty(exports, "withOnlyRule", {
	enumerable: true,
	get: function() {
		return withOnlyRule;
	}
});
Object.defineProperty(exports, "write", {
	enumerable: true,
	get: function() {
		return write;
	}
});
