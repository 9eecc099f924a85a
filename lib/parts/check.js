const { readFileSync, statSync } = process.getBuiltinModule("node:fs");
const { join, parse } = process.getBuiltinModule("node:path");
import { Shelf, followClaims } from "./shelf.js";
import { Globs, counted, coversFolder, cwd, expandHome, isEnforcedRule, isProductName, kindOf, lazily, limitOf, matchesAnyOf, nearMiss, plainProblem } from "./core.js";
import { exampleProblems } from "./examples.js";
import { problemLine } from "./problems.js";
import { listFiles, loadRules, localFileSystem, note, openProject, print, printJson, style } from "./cli.js";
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
		const meant = nearMiss(name, [...siblings]);
		return meant && names.with(depth, meant).join("/");
	}
}
function missingReads(rules, files, exists) {
	const globs = new Globs();
	return rules.flatMap(({ path, stream }) => stream.conditions.flatMap((condition) => {
		const wanted = kindOf(condition).wantsRead?.(condition);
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
	const globs = new Globs();
	const folders = lazily(() => new Set(["", ...files.flatMap((file) => Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index)))]));
	return rules.flatMap((rule) => {
		const wanted = limitOf(rule, cwd);
		if (!wanted || [...folders()].some((folder) => coversFolder(wanted, folder, globs))) return [];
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
	const globs = new Globs();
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
	const { globby } = await import("globby");
	const { DSH_HOME, CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME } = process.env;
	const folders = [
		...[
			".claude",
			".codex",
			".gemini"
		].map((name) => join(root, name)),
		CLAUDE_CONFIG_DIR || join(home, ".claude"),
		CODEX_HOME || join(home, ".codex"),
		join(GEMINI_CLI_HOME || home, ".gemini")
	];
	const names = await globby("*", {
		cwd: join(expandHome(DSH_HOME || "~/.dsh", home), ".agent-presets"),
		onlyDirectories: true,
		suppressErrors: true
	});
	for (const folder of folders) {
		const options = {
			cwd: folder,
			absolute: true,
			suppressErrors: true
		};
		for (const file of await globby(["agents/**/*.{md,toml}", "config.toml"], options)) names.push(parse(file).name, ...namesIn(file));
	}
	return names;
}
function namesIn(file) {
	try {
		return Array.from(readFileSync(file, "utf8").matchAll(NAME), ([, name, table]) => name ?? table ?? "");
	} catch {
		return [];
	}
}
async function unknownAgents(project, rules) {
	const doubtful = rules.filter(({ origin, kind }) => origin === "project" && kind !== "disabled").flatMap((rule) => rule.agents.map((name) => ({
		rule,
		name
	}))).filter(({ name }) => !/^!|:/.test(name) && !isProductName(name) && !matchesAnyOf(name, SHIPPED));
	const defined = doubtful.length > 0 ? await definedNames(project) : [];
	return doubtful.filter(({ name }) => !matchesAnyOf(name, defined)).map(({ rule: { path, agentsLine: line = 1 }, name }) => ({
		severity: "warning",
		path,
		line,
		message: `No preset or subagent named ${name} was found, and the rule does nothing for an agent of another name. For every subagent, write sub.`
	}));
}
// src/cli/check.ts
async function check(options) {
	const project = await openProject(options);
	const loaded = await loadRules(project);
	const { snapshot, book, problems: found } = loaded;
	const { root } = project.place;
	const naming = [...new Set([...book.obliging, ...book.limited])].filter(({ origin }) => origin === "project");
	const files = snapshot.rules.some(({ origin, globs }) => origin === "project" && globs.length > 0) || naming.length > 0 ? await listFiles(root) : [];
	const problems = [
		...found,
		...deadGlobs(snapshot.rules, files),
		...await unknownAgents(project, snapshot.rules),
		...missingFolders(naming, files),
		...missingReads(naming, files, (path) => !!statSync(join(root, path), { throwIfNoEntry: false })?.isFile()),
		...(await followClaims(loaded, new Shelf(localFileSystem, loaded))).problems
	];
	for (const { path } of snapshot.rules.filter(({ path, kind }) => kind === "always" && /\/readme\.md$/i.test(path))) problems.push({
		severity: "warning",
		path,
		line: 1,
		message: "This file is sent to the model as a rule. If it is meant for people, give it a header with enabled: false."
	});
	for (const rule of snapshot.rules.filter(isEnforcedRule)) problems.push(...await exampleProblems(rule, {
		parser: project.platform.parser,
		root
	}));
	const errors = problems.filter(({ severity }) => severity === "error").length;
	if (errors > 0) process.exitCode = 1;
	if (options.json) return printJson({ problems: problems.map(plainProblem) });
	await print(problems.map((problem) => problemLine(problem, style)));
	note(`Checked ${counted(snapshot.rules.length, "rule")}: ${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}.`);
}
export { check };
