let node_path = require("node:path");
const require_shelf = require("./shelf.cjs");
const require_instruction_files = require("./instruction-files.cjs");
const require_core = require("./core.cjs");
const require_problems = require("./problems.cjs");
const require_project = require("./project.cjs");
// src/cli/coverage.ts
const VENDORED = /(?:^|\/)(?:node_modules|vendor|vendored|third[-_]?party|\.venv|site-packages)\//i;
function whyIdle(rule, broken) {
	if (rule.kind === "disabled") return "is off";
	if (broken.has(rule)) return "is broken";
	return require_core.isEnforcedRule(rule) ? void 0 : "has no condition";
}
async function instructionFiles(root) {
	return (await require_project.listFiles(root)).filter((path) => require_instruction_files.INSTRUCTION_FILES.includes(node_path.posix.basename(path)) && !VENDORED.test(path)).sort((a, b) => Number(a.includes("/")) - Number(b.includes("/")));
}
async function coverage(named, options) {
	const project = await require_project.openProject(options);
	const { cwd, root } = project.place;
	const loaded = await require_project.loadRules(project);
	const shelf = new require_shelf.Shelf(require_core.localFileSystem, loaded);
	const documents = new Set();
	for (const path of named.length > 0 ? named : await instructionFiles(root)) try {
		const document = await shelf.open(named.length > 0 ? (0, node_path.resolve)(cwd, path) : path);
		if (document) documents.add(document);
		else if (named.length > 0) throw new Error("no such file");
	} catch (error) {
		if (named.length > 0) throw new Error(`cannot read ${path}: ${require_project.causeOf(error)}`);
		require_project.note(`Skipped ${path}: ${require_project.causeOf(error)}.`);
	}
	const { claimants, problems } = await require_shelf.followClaims(loaded, shelf);
	const broken = require_core.brokenRules(loaded);
	const instructions = [...documents].flatMap(({ path: file, instructions: own, isQuotable }) => own.map((instruction) => {
		const claiming = [...new Set(claimants.get(instruction))].map((rule) => ({
			name: rule.name,
			why: whyIdle(rule, broken)
		}));
		const idle = claiming.filter(({ why }) => why);
		const rules = claiming.filter(({ why }) => !why).map(({ name }) => name);
		const text = isQuotable ? instruction.text : void 0;
		return {
			file,
			line: instruction.line,
			text,
			rules,
			notEnforcing: idle.length > 0 ? idle : void 0
		};
	}));
	const enforced = instructions.filter(({ rules }) => rules.length > 0).length;
	for (const { path, isQuotable } of documents) if (!isQuotable) require_project.note(`The text of ${path} is withheld, as a redact rule matches in it.`);
	const errors = loaded.problems.filter(({ severity }) => severity === "error");
	if (errors.length > 0) require_project.note(require_core.summarizeProblems(errors));
	for (const problem of problems) require_project.note(require_problems.problemLine(problem, require_project.PLAIN));
	if (options.json) return require_project.printJson({
		instructions,
		summary: {
			instructions: instructions.length,
			enforced
		}
	});
	if (documents.size === 0) return require_project.note("Found no AGENTS.md or CLAUDE.md to read. For another file, run `coverage FILE`.");
	await require_project.print(instructions.map(({ file, line, text = "", rules, notEnforcing = [] }) => {
		const names = [...rules, ...notEnforcing.map(({ name, why }) => `not enforced: ${name} ${why}`)];
		const mark = `[${require_core.printable(names.join(", ")) || " "}]`;
		return `${require_core.printable(file)}:${line} ${rules.length > 0 ? require_project.style.green(mark) : mark} ${require_core.printable(text)}`.trimEnd();
	}));
	require_project.note(`${enforced} of ${require_core.counted(instructions.length, "instruction")} enforced.`);
}
exports.coverage = coverage;
