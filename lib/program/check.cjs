const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_shelf = require("./shelf.cjs");
const require_core = require("./core.cjs");
const require_config = require("./config.cjs");
const require_memory = require("./memory.cjs");
const require_problems = require("./problems.cjs");
const require_project = require("./project.cjs");
// src/core/report/dead-globs.ts
function whatWasMeant(glob, files) {
	const plain = glob.replace(/^\.?\//, "");
	if (files.some((file) => file.startsWith(`${plain}/`) || !glob.includes("/") && file.includes(`/${plain}/`))) return `${glob}/**`;
	if (/^\.\w+$/.test(glob) && files.some((file) => file.endsWith(glob))) return `*${glob}`;
	const names = plain.split("/");
	for (const [depth, name] of names.slice(0, -1).entries()) {
		if (/[*?[{(]/.test(name)) break;
		const above = names.slice(0, depth).map((one) => `${one}/`).join("");
		const siblings = new Set(files.flatMap((file) => file.startsWith(above) ? /^[^/]+(?=\/)/.exec(file.slice(above.length)) ?? [] : []));
		if (siblings.has(name)) continue;
		const meant = require_core.nearMiss(name, [...siblings]);
		return meant && names.with(depth, meant).join("/");
	}
}
function missingReads(rules, files, exists) {
	const globs = new require_core.Globs();
	return rules.flatMap(({ path, stream }) => stream.conditions.flatMap((condition) => {
		const wanted = require_core.kindOf(condition).wantsRead?.(condition);
		if (!wanted || wanted.some(exists) || files.some((file) => globs.cover(wanted, file))) return [];
		const message = `No file of the project matches ${condition.text}, so the rule does nothing.`;
		return [{
			severity: "warning",
			path,
			line: condition.line,
			message
		}];
	}));
}
function missingFolders(rules, files) {
	const globs = new require_core.Globs();
	const folders = require_core.lazily(() => new Set(["", ...files.flatMap((file) => Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index)))]));
	return rules.flatMap((rule) => {
		const wanted = require_core.limitOf(rule, require_core.cwd);
		if (!wanted || [...folders()].some((folder) => require_core.coversFolder(wanted, folder, globs))) return [];
		const message = `No folder of the project matches cwd: ${wanted.join(", ")}. It is taken from the root, which is ".".`;
		return [{
			severity: "warning",
			path: rule.path,
			line: rule.stream.conditions[0]?.line ?? 1,
			message
		}];
	});
}
function deadGlobs(rules, files) {
	const globs = new require_core.Globs();
	return rules.filter(({ origin, kind }) => origin === "project" && (kind === "path" || kind === "stream")).flatMap(({ path, globs: written, globsLine: line = 1, inPackage }) => {
		const start = inPackage ? `${inPackage.folder}/` : "";
		const own = written.length === 0 ? [] : files.filter((file) => file.startsWith(start)).map((file) => file.slice(start.length));
		return written.flatMap((entry) => {
			const glob = entry.replace(/^!/, "");
			const meant = own.some((file) => globs.cover([glob], file)) ? void 0 : start && glob.startsWith(start) ? glob.slice(start.length) : whatWasMeant(glob, own);
			const message = `The glob "${glob}" matches no file of the project. Did you mean ${meant}?`;
			return meant ? [{
				severity: "warning",
				path,
				line,
				message
			}] : [];
		});
	});
}
// src/core/report/steps.ts
function callOf(step, index, world) {
	if ("run" in step) return {
		tool: "bash",
		args: { command: step.run }
	};
	const [file, text] = "read" in step ? [step.read, step.text] : [step.change, step.was];
	const path = require_core.projectPath(file, world.root);
	if (text !== void 0) world.set(path, {
		exists: true,
		text
	});
	if ("read" in step) return {
		tool: "read",
		args: { file_path: file }
	};
	world.takeAsNew(path);
	return {
		tool: require_core.ANY_FILE_TOOL,
		args: {
			file_path: file,
			content: step.text ?? "\n".repeat(index + 1)
		}
	};
}
async function judgeSteps(book, steps, branch) {
	const world = new require_memory.MemoryWorld(book.root, { takesGlobsAsNames: true });
	world.heads.set({
		top: book.root,
		branch
	});
	const session = new require_core.Session(require_core.fixedRules({ book }, require_config.defaultConfig()), world);
	const violations = [];
	for (const [index, step] of steps.entries()) {
		if ("say" in step) {
			violations.push(...(await session.prose({ text: step.say })).violations);
			continue;
		}
		const ruling = await session.before({
			id: String(index),
			...callOf(step, index, world)
		});
		violations.push(...ruling.violations);
		const { fails, output } = "run" in step ? step : {
			fails: false,
			output: void 0
		};
		await world.run(session, ruling, fails ? "failed" : "passed", output);
	}
	const last = steps.at(-1);
	return [...violations, ...(await session.finish(last && "say" in last ? last.say : "")).violations];
}
// src/core/report/examples.ts
const isHit = ({ failure }) => failure === void 0;
function likelyFiles({ globs, stream }) {
	const positive = [...globs, ...stream.scopes.flatMap(({ glob }) => glob ?? [])].filter((glob) => !glob.startsWith("!"));
	const words = new Set(positive.flatMap((glob) => glob.match(/(?<=[.{,])\w+/g) ?? []));
	const named = require_core.LANGUAGES.filter(({ extensions }) => extensions.some((extension) => words.has(extension)));
	const pages = ["vue", "svelte"].filter((extension) => words.has(extension));
	const likely = named.length + pages.length > 0 ? named : require_core.LANGUAGES;
	const code = likely.filter(({ spellsOutPatterns }) => !spellsOutPatterns);
	return [
		...(stream.parts && code.length + pages.length > 0 ? code : likely).map(({ extensions }) => extensions[0]),
		...pages,
		...pages.length > 0 ? ["ts"] : []
	].map((extension) => `example.${extension}`);
}
const likelyBranch = (rule) => (require_core.limitOf(rule, require_core.branch)?.find((glob) => !glob.startsWith("!")) ?? "*").replace(/\{([^,}]*)[^}]*\}|\[(\w)[^\]]*\]/g, "$1$2").replace(/\*+|(?<=\/)$/g, "example").replaceAll("?", "x");
async function judgeExample(rule, example, context) {
	const { text, path, tool, source, steps, branch = likelyBranch(rule) } = example;
	if (steps) return judgeSteps(new require_core.Rulebook([{
		...rule,
		isChosen: true
	}], context.root, context), steps, branch);
	const anywhere = [{ source: "tool" }];
	const isProse = source === "text" || source === "thinking";
	const toolScopes = rule.stream.scopes.filter((scope) => scope.source === "tool");
	const scopes = isProse || path !== void 0 ? rule.stream.scopes : (tool ?? source) === void 0 ? anywhere : toolScopes.map((scope) => ({
		...scope,
		glob: void 0
	}));
	const kinds = rule.stream.conditions.map(require_core.kindOf);
	const obliges = kinds.some(({ role }) => role === "obliges");
	const isAboutItsGlobs = kinds.some(({ needsGlobs }) => needsGlobs) || obliges && require_core.isSetOffByAnyChange(rule);
	const namesFiles = path !== void 0 || require_core.toolNamed(tool ?? "").runsCommands;
	const globs = isProse || namesFiles || isAboutItsGlobs ? rule.globs : [];
	const book = new require_core.Rulebook([{
		...rule,
		globs,
		stream: {
			...rule.stream,
			scopes
		}
	}], context.root, context);
	const tools = tool === void 0 ? new Set([
		"edit",
		"write",
		...isAboutItsGlobs ? ["read"] : [],
		...kinds.some(({ isAboutCommands }) => isAboutCommands) ? ["bash"] : [],
		...toolScopes.flatMap((scope) => scope.tool ?? [])
	]) : [tool];
	const textAsPath = isAboutItsGlobs || kinds.some(({ isAboutPaths }) => isAboutPaths) ? [text] : [];
	const files = isProse || namesFiles && path === void 0 ? [void 0] : path === void 0 ? [...textAsPath, ...isAboutItsGlobs ? [] : likelyFiles(rule)] : [path];
	const heads = new require_memory.KnownHeads().set({
		top: context.root,
		branch
	});
	const memory = kinds.some(({ isAboutCommands }) => isAboutCommands) && !isAboutItsGlobs && globs.length === 0 ? new require_memory.MemoryWorld(context.root) : void 0;
	const filesIn = memory?.filesIn.bind(memory);
	const session = new require_core.Session(require_core.fixedRules({ book }, require_config.defaultConfig()), {
		root: context.root,
		heads,
		filesIn
	});
	const found = [];
	for (const name of tools) for (const file of files) {
		const sample = {
			...example,
			source: source ?? "tool",
			tool: name,
			paths: file === void 0 ? [] : [file]
		};
		found.push(...(await session.preview(sample)).violations);
		if (found.some(isHit)) return found;
	}
	return found;
}
function identify(example, { stream }) {
	if (!stream.redact && !example.steps) return [JSON.stringify(require_core.clip(example.text, 60))];
	const list = stream.examples.filter(({ mustFire }) => mustFire === example.mustFire);
	return list.length > 1 ? [require_core.message("exampleNumber", list.indexOf(example) + 1, list.length)] : [];
}
async function exampleProblems(rule, context) {
	const problems = [];
	const unasked = {
		...rule,
		stream: {
			...rule.stream,
			conditions: rule.stream.conditions.filter((one) => require_core.kindOf(one).role !== "asks")
		}
	};
	if (new require_core.Rulebook([unasked], context.root, context).obstaclesTo(unasked).length > 0) return problems;
	for (const example of rule.stream.examples) {
		const found = await judgeExample(rule, example, context);
		if (found.some(({ condition }) => require_core.kindOf(condition).role === "asks")) continue;
		const [fired, { condition, failureWords } = {}] = [found.some(isHit), found[0]];
		if (!fired && condition && failureWords) problems.push(require_core.problemOf(rule, condition.line, failureWords));
		else if (fired !== example.mustFire) {
			const shown = identify(example, rule);
			const hit = example.steps && found.find(isHit);
			const words = fired ? require_core.message("firesOnValidExample", hit ? [...shown, require_core.message("exampleFiresOn", require_core.describeViolation(hit))] : shown) : require_core.message("missesInvalidExample", shown);
			problems.push(require_core.problemAt("error", rule.path, example.line, words));
		}
	}
	return problems;
}
// src/cli/unknown-agents.ts
const SHIPPED = [
	"main sub",
	"standard code ptc minimal cordis",
	"general-purpose explore plan fork statusline-setup claude-code-guide",
	"default explorer worker",
	"generalist codebase_investigator cli_help browser_agent"
].flatMap((names) => names.split(" "));
const NAME = /^name\s*[:=]\s*["']?([\w.-]+)|^\[agents\.["']?([\w-]+)/gm;
async function definedNames({ place: { root }, platform: { home } }) {
	const { globby } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("globby"), 1));
	const { DSH_HOME, CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME } = process.env;
	const folders = [
		...[
			".claude",
			".codex",
			".gemini"
		].map((name) => (0, node_path.join)(root, name)),
		CLAUDE_CONFIG_DIR || (0, node_path.join)(home, ".claude"),
		CODEX_HOME || (0, node_path.join)(home, ".codex"),
		(0, node_path.join)(GEMINI_CLI_HOME || home, ".gemini")
	];
	const names = await globby("*", {
		cwd: (0, node_path.join)(require_core.expandHome(DSH_HOME || "~/.dsh", home), ".agent-presets"),
		onlyDirectories: true,
		suppressErrors: true
	});
	for (const folder of folders) {
		const options = {
			cwd: folder,
			absolute: true,
			suppressErrors: true
		};
		for (const file of await globby(["agents/**/*.{md,toml}", "config.toml"], options)) names.push((0, node_path.parse)(file).name, ...namesIn(file));
	}
	return names;
}
function namesIn(file) {
	try {
		return Array.from((0, node_fs.readFileSync)(file, "utf8").matchAll(NAME), ([, name, table]) => name ?? table ?? "");
	} catch {
		return [];
	}
}
async function unknownAgents(project, rules) {
	const doubtful = rules.filter(({ origin, kind }) => origin === "project" && kind !== "disabled").flatMap((rule) => rule.agents.map((name) => ({
		rule,
		name
	}))).filter(({ name }) => !/^!|:/.test(name) && !require_core.isProductName(name) && !require_core.matchesAnyOf(name, SHIPPED));
	const defined = doubtful.length > 0 ? await definedNames(project) : [];
	return doubtful.filter(({ name }) => !require_core.matchesAnyOf(name, defined)).map(({ rule: { path, agentsLine: line = 1 }, name }) => ({
		severity: "warning",
		path,
		line,
		message: `No preset or subagent named ${name} was found, and the rule does nothing for an agent of another name. For every subagent, write sub.`
	}));
}
// src/cli/check.ts
async function check(options) {
	const project = await require_project.openProject(options);
	const loaded = await require_project.loadRules(project);
	const { snapshot, book, problems: found } = loaded;
	const { root } = project.place;
	const naming = [...new Set([...book.obliging, ...book.limited])].filter(({ origin }) => origin === "project");
	const files = snapshot.rules.some(({ origin, globs }) => origin === "project" && globs.length > 0) || naming.length > 0 ? await require_project.listFiles(root) : [];
	const problems = [
		...found,
		...deadGlobs(snapshot.rules, files),
		...await unknownAgents(project, snapshot.rules),
		...missingFolders(naming, files),
		...missingReads(naming, files, (path) => !!(0, node_fs.statSync)((0, node_path.join)(root, path), { throwIfNoEntry: false })?.isFile()),
		...(await require_shelf.followClaims(loaded, new require_shelf.Shelf(require_core.localFileSystem, loaded))).problems
	];
	for (const { path } of snapshot.rules.filter(({ path, kind }) => kind === "always" && /\/readme\.md$/i.test(path))) problems.push({
		severity: "warning",
		path,
		line: 1,
		message: "This file is sent to the model as a rule. If it is meant for people, give it a header with enabled: false."
	});
	for (const rule of snapshot.rules.filter(require_core.isEnforcedRule)) problems.push(...await exampleProblems(rule, {
		parser: project.platform.parser,
		root
	}));
	const errors = problems.filter(({ severity }) => severity === "error").length;
	if (errors > 0) process.exitCode = 1;
	if (options.json) return require_project.printJson({ problems: problems.map(require_core.plainProblem) });
	await require_project.print(problems.map((problem) => require_problems.problemLine(problem, require_project.style)));
	require_project.note(`Checked ${require_core.counted(snapshot.rules.length, "rule")}: ${require_core.counted(errors, "error")}, ${require_core.counted(problems.length - errors, "warning")}.`);
}
exports.check = check;
