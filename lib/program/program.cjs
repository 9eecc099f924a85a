Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let commander = require("commander");
const require_core = require("./core.cjs");
const require_project = require("./project.cjs");
// src/cli/program.ts
const NAME = "dsh-agents-rules";
function wholeNumber(text) {
	if (!/^\d+$/.test(text)) throw new commander.InvalidArgumentError("It takes a whole number.");
	return Number(text);
}
const HOURS = {
	h: 1,
	d: 24,
	w: 168
};
function timeOf(text) {
	const [, count, unit] = /^(\d+)([hdw])$/.exec(text) ?? [];
	const time = unit ? Date.now() - Number(count) * HOURS[unit] * 36e5 : /^\d{4}-/.test(text) ? Date.parse(text) : NaN;
	if (Number.isNaN(time)) throw new commander.InvalidArgumentError("It takes an age such as 12h, 30d or 2w, or a date such as 2026-01-31.");
	return time;
}
function historiesIn(text) {
	const names = text.split(",").map((name) => name.trim());
	if (!names.every((name) => /^(?:dsh|claude|codex|gemini|git)$/.test(name))) throw new commander.InvalidArgumentError("It takes git, dsh, claude, codex or gemini, or several with commas.");
	return names;
}
const sinceOption = () => new commander.Option("--since <age>", "only what is newer, such as 30d").argParser(timeOf);
const ruleOption = (more = "") => new commander.Option("-r, --rule <rule>", `use only the rule of this file or name, even if it is off${more}`);
const examples = (...lines) => `\nExamples:\n${lines.map((line) => `  ${NAME} ${line}`).join("\n")}`;
const agentOption = () => new commander.Option("--agent <names>", "main, sub or a preset; several with commas").default(["main"], "main").argParser((names) => names.split(",").map((name) => name.trim()));
const program = new commander.Command(NAME).description("List, test and check agent rules, and scan files with them.").version(require_core.version).option("--cwd <dir>", "run as if started in this folder").addOption(new commander.Option("--profile <name>", "use this dsh profile's config").conflicts("config")).option("--config <file>", "use the agents-rules row of this cordis.patch.yml").configureHelp({ showGlobalOptions: true }).configureOutput({ outputError: (message) => require_project.note(`${NAME}: ${message.replace(/^error: /, "").trim().replaceAll("\n", " ")}`) }).exitOverride().addHelpText("after", `\nNew here? Run \`init\`, have your agent run \`guide\` and follow it, then run \`check\`.\n${examples("init", "guide", "check", "test -p src/a.ts 'let x: any'", "scan --changed")}\n\nExit codes: 0 fine, 1 findings, 2 wrong usage or config.`);
program.command("init").description("turn on the recommended rules that fit, and write an example of each kind").addHelpText("after", examples("init")).action(async (_, command) => (await Promise.resolve().then(() => require("./init.cjs"))).init(command.optsWithGlobals()));
program.command("guide").description("print what an agent needs to turn AGENTS.md into rules").argument("[file]", "the file of instructions; default: AGENTS.md and CLAUDE.md").addHelpText("after", examples("guide", "guide CONTRIBUTING.md")).action(async (file, _, command) => (await Promise.resolve().then(() => require("./guide.cjs"))).guide(file, command.optsWithGlobals()));
program.command("check").description("validate every rule and run its examples").option("--json", "print JSON").addHelpText("after", examples("check")).action(async (_, command) => (await Promise.resolve().then(() => require("./check.cjs"))).check(command.optsWithGlobals()));
program.command("coverage").description("list the instructions in AGENTS.md, and the rules that enforce each").argument("[files...]", "default: the project's AGENTS.md and CLAUDE.md files").option("--json", "print JSON").addHelpText("after", examples("coverage", "coverage CONTRIBUTING.md --json")).action(async (files, _, command) => (await Promise.resolve().then(() => require("./coverage.cjs"))).coverage(files, command.optsWithGlobals()));
program.command("list").description("list every rule, with its kind, size and problems").option("--json", "print JSON").addHelpText("after", examples("list", "list --profile web --json")).action(async (_, command) => (await Promise.resolve().then(() => require("./list.cjs"))).list(command.optsWithGlobals()));
program.command("show").description("print the block that a new session would get").addOption(agentOption()).addHelpText("after", examples("show", "show --agent sub")).action(async (_, command) => (await Promise.resolve().then(() => require("./show.cjs"))).show(command.optsWithGlobals()));
program.command("test").description("show which rules fire on a text, and why the others do not").argument("[text]", "the text to judge; default: standard input").option("--file <file>", "judge this file, or standard input for -").addOption(new commander.Option("--source <source>", "default: tool with --file, --path, --tool or --was, else text").choices(require_core.SOURCES)).option("--was <text>", "the file's text before the change, so that only new matches fire").option("--tool <name>", "the tool that is called; default: edit").option("-p, --path <path>", "the file that the call is about").addOption(agentOption()).addOption(ruleOption("; exit with 1 if it does not fire")).option("-v, --verbose", "show every match, and the built-in rules that do not fire").option("--json", "print JSON").addHelpText("after", examples("test -p src/a.ts 'let x: any'", "test --tool bash 'git push --force'", "test --tool read -p .env ''", "test -r no-any --file src/a.ts")).action(async (text, _, command) => (await Promise.resolve().then(() => require("./test.cjs"))).test(text, command.optsWithGlobals()));
program.command("tree").description("print a file's syntax tree, with the kinds that an AST rule can name").argument("<file[:line]>", "with a line, only the nodes on it and their ancestors").addHelpText("after", examples("tree src/a.ts", "tree src/a.ts:12")).action(async (place, _, command) => (await Promise.resolve().then(() => require("./tree.cjs"))).tree(place, command.optsWithGlobals()));
program.command("scan").description("judge files as if the model had just written them").argument("[paths...]", "files and folders; default: the working folder").option("--changed [ref]", "only matches that are new since this git ref; default: HEAD").option("--staged", "the same for what is staged, as before a commit").addOption(new commander.Option("--rules-from <ref>", "take the project's rules and settings from this commit").conflicts("rule")).option("--summary", "give totals and a few samples by rule, in place of each match").option("--samples <n>", "with --summary, how many matches to show for each rule", wholeNumber, 3).option("--global", "add your global rules to the project's and the built-in ones").addOption(ruleOption()).option("--max-warnings <n>", "exit with 1 if there are more warnings", wholeNumber).option("--max-bytes <n>", "skip larger files; 0 for no limit", wholeNumber, require_core.MAX_FILE_BYTES).option("--no-gitignore", "scan ignored files too").addOption(new commander.Option("--format <format>", "how to print findings").choices([
	"text",
	"json",
	"sarif",
	"github"
]).default("text")).option("--json", "the same as --format json").addHelpText("after", examples("scan src", "scan --staged", "scan --changed origin/main --format github")).action(async (paths, _, command) => (await Promise.resolve().then(() => require("./scan.cjs"))).scan(paths, command.optsWithGlobals()));
program.command("replay").description("judge recorded sessions, or git's commits, by today's rules").argument("[paths...]", "session files and folders; default: this project's dsh sessions").addOption(ruleOption()).addOption(new commander.Option("--from <names>", "git for commits; dsh, claude, codex or gemini for sessions; several with commas").argParser(historiesIn).default([], "none")).addOption(sinceOption()).option("--commits <n>", "with --from git, how many commits; default: 100", wholeNumber).option("--samples <n>", "how many hits to show for each rule", wholeNumber, 3).option("--json", "print JSON").addHelpText("after", examples("replay --from git", "replay --from claude,codex --since 30d", "replay -r draft.md")).action(async (paths, _, command) => (await Promise.resolve().then(() => require("./history.cjs"))).replay(paths, command.optsWithGlobals()));
program.command("stats").description("show what each rule has done in this project's sessions").addOption(sinceOption()).option("--json", "print JSON").addHelpText("after", examples("stats --since 30d")).action(async (_, command) => (await Promise.resolve().then(() => require("./history.cjs"))).stats(command.optsWithGlobals()));
program.command("hook").description("what another agent's hooks run: one event on stdin, one reply on stdout").addArgument(new commander.Argument("<agent>").choices(require_core.AGENT_NAMES)).option("--part <n>", "which part of the rules to give at a start", wholeNumber).addHelpText("after", examples("hook claude < event.json")).action(async (name, _, command) => {
	const { HOOKED_AGENTS } = await Promise.resolve().then(() => require("./core.cjs")).then((n) => n.agents_exports);
	await (await Promise.resolve().then(() => require("./core.cjs")).then((n) => n.hook_exports)).hook(HOOKED_AGENTS[name], command.optsWithGlobals());
});
program.command("forgive").description("release what is owed in this project's sessions of other agents").argument("[name]", "the rule; default: every rule").addHelpText("after", examples("forgive", "forgive run-tests")).action(async (name, _, command) => (await Promise.resolve().then(() => require("./forgive.cjs"))).forgive(name, command.optsWithGlobals()));
program.command("install").description("add our hooks to other agents' settings, so that the rules hold there too").addArgument(new commander.Argument("[agents...]", "default: those found on this machine").choices(require_core.AGENT_NAMES)).option("--global", "change your own settings, not the project's").addHelpText("after", examples("install", "install claude codex --global")).action(async (agents, _, command) => (await Promise.resolve().then(() => require("./install.cjs"))).install(agents, command.optsWithGlobals()));
program.command("uninstall").description("take our hooks out of other agents' settings").addArgument(new commander.Argument("[agents...]", "default: all that have our hooks").choices(require_core.AGENT_NAMES)).option("--global", "change your own settings, not the project's").addHelpText("after", examples("uninstall", "uninstall gemini --global")).action(async (agents, _, command) => (await Promise.resolve().then(() => require("./install.cjs"))).uninstall(agents, command.optsWithGlobals()));
program.command("doctor").description("show whether our hooks can work in each of the other agents").option("--json", "print JSON").addHelpText("after", examples("doctor")).action(async (_, command) => (await Promise.resolve().then(() => require("./doctor.cjs"))).doctor(command.optsWithGlobals()));
const WITH_OWN_FLAGS = ["replay", "stats"];
async function main() {
	for (const stream of [process.stdout, process.stderr]) stream.on("error", (error) => {
		if (error.code === "EPIPE") process.exit();
		if (stream === process.stdout) require_project.note(`${NAME}: cannot write the output: ${error.message}`);
		process.exit(2);
	});
	try {
		const [command = ""] = (await program.parseAsync()).args;
		return WITH_OWN_FLAGS.includes(command) ? void 0 : command;
	} catch (error) {
		if (!(error instanceof commander.CommanderError)) require_project.note(`${NAME}: ${require_core.reasonOf(error)}`);
		process.exitCode = error instanceof commander.CommanderError && error.exitCode === 0 ? 0 : 2;
		return;
	}
}
exports.main = main;
