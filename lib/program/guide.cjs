let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_project = require("./project.cjs");
// src/core/guide/samples.ts
const SAMPLE_HEADERS = [
	{
		lead: "Text that must not be written. `condition` takes JavaScript regular expressions. It sees the whole file, so start with (?m) for ^ and $ to mean a line, and with (?i) to ignore case. With no `globs`, it sees prose and command lines too.",
		header: String.raw`condition: '\bTODO\b(?!\(#\d+\))'
in: comments
globs: ['*.go']
examples: { invalid: ['// TODO tidy'], valid: ['// TODO(#12) tidy', 'ctx := context.TODO()'] }`
	},
	{
		lead: "A shape of code. `astCondition` takes ast-grep patterns, where $A is one node and $$$ any number, or ast-grep rules with kind, pattern, regex, has, inside, field, not, any and all. `has` and `inside` look one level, unless they say `stopBy: end`.",
		header: String.raw`astCondition: { pattern: print($$$), inside: { kind: function_definition, stopBy: end } }
globs: ['app/**/*.py']
examples: { invalid: ["def f():\n  print(1)"], valid: ['print(1)', "def f():\n  pprint(1)"] }`
	},
	{
		lead: "A command that must not run. The line is parsed, so wrappers, `cd x &&`, and the order and spelling of options do not matter, and a mention is no run. An entry is a program with its first operands and options, such as `git push --force` or `HUSKY=0 git commit`, where * is a wildcard. `with` needs one of these further arguments or variables, `without` none of them, and `notUnder` no such wrapper. Under either of the first two, { \"*\": PATTERN } is an operand that matches a regular expression.",
		header: String.raw`command:
  - npm install
  - { run: git push, with: [--force, '+*'] }
  - { run: pytest, notUnder: uv run }
examples: { invalid: ['cd web && npm i', git push -f, python -m pytest], valid: [git push, uv run pytest] }`
	},
	{
		lead: "The form of a commit's message, or of a pull request's --title or --body. `with` takes such a pattern too. A text that cannot be known before the command runs passes.",
		header: String.raw`command: { run: git commit, without: { --message: '^(feat|fix|docs): ' } }
examples: { invalid: ['git commit -am wip'], valid: ['git commit -m "fix: keep blank lines"'] }`
	},
	{
		lead: "Files to leave alone, by any tool. `protect` takes true, or some of create, modify, delete and read. A rename deletes one path and creates another. It blocks by default.",
		header: String.raw`protect: true
globs: ['src/gen/**']
allowCommand: make generate
examples: { invalid: [src/gen/api.ts, { tool: bash, text: rm src/gen/api.ts }], valid: [src/api.ts] }`
	},
	{
		lead: "Something that must not be taken out. Here and under `changed` and `require`, a string is a regular expression and a mapping is an ast-grep rule.",
		header: String.raw`removed: '\bassert\b'
globs: ['tests/**']
examples: { invalid: [{ path: tests/a.py, was: assert a, text: pass }], valid: [{ path: tests/a.py, was: assert a, text: assert b }] }`
	},
	{
		lead: "Something that each new file must contain, and no file may lose. Beside a condition, it is what a file needs for that match to be allowed.",
		header: String.raw`require: '^// Copyright'
globs: ['*.go']
examples: { invalid: [package a], valid: ["// Copyright\npackage a"] }`
	},
	{
		lead: "A command that must pass after the last change to these files. Any one entry will do, so two commands need two rules. A script of package.json, make or just also counts as the programs that it runs. In an entry, {path} means that the run must take in each changed file. `before` says when it is due: finish (the default), commands, or { saying: PATTERN } for the turn's last reply.",
		header: String.raw`requireCommand: [npm test, vitest]
before: [finish, git commit]
globs: ['src/**']
in: logic
examples:
  invalid: [{ steps: [{ change: src/a.ts }, { run: npm test, fails: true }] }]
  valid: [{ steps: [{ change: src/a.ts }, { run: npm test }] }]`
	},
	{
		lead: "Another file that must change too. Any one glob will do, and {dir} and {name} stand for the changed file's. Beside `requireChange` or `requireCommand`, a condition stops nothing, but says which changes owe it: `protect: [create]` means a new file, and `changed` that a match was added, removed or altered.",
		header: String.raw`requireChange: '{dir}/{name}_mock.go'
changed: { kind: interface_type }
globs: ['*.go', '!*_mock.go']
examples:
  invalid: [{ steps: [{ change: db/a.go, was: 'type A interface{}', text: 'type A interface{ F() }' }] }]
  valid: [{ steps: [{ change: db/a.go, was: 'const a = 1', text: 'const a = 2' }] }]`
	},
	{
		lead: "A file, or a skill's SKILL.md, that must be read before these files change. It blocks by default.",
		header: String.raw`requireRead: docs/db.md
globs: ['db/**']
examples: { invalid: [{ steps: [{ change: db/a.sql }] }], valid: [{ steps: [{ read: docs/db.md }, { change: db/a.sql }] }] }`
	},
	{
		lead: "A command that must have run before another. `requireRead` takes `before` too.",
		header: String.raw`requireFirst: gh pr list
before: gh pr create
examples: { invalid: [gh pr create], valid: [{ steps: [{ run: gh pr list }, { run: gh pr create }] }] }`
	},
	{
		lead: "What only judgement can tell. A model is asked, and yes means that the rule is broken. Each asking costs a request, and only dsh can ask. So use it last, with a condition that picks what to ask about, and with no examples.",
		header: String.raw`question: Does this change catch an error and then hide it?
condition: '\bcatch\b'
globs: ['*.ts']`
	}
];
// src/core/guide/rule-format.ts
const extensionsOf = (isWanted) => require_core.LANGUAGES.filter(isWanted).map(({ extensions }) => `.${extensions[0]}`).join(" ");
const RULE_FORMAT = String.raw`## A rule file

A rule is judged against what the agent writes and runs. When it fires, the agent is stopped, reads the rule's body and tries again. Until then it costs nothing. A false alarm interrupts good work, so a narrow rule is better than a wide one.

---
name: no-focused-tests
description: No focused tests
condition: '\b(?:describe|it)\.only\('
globs: ['*.{js,ts}']
examples:
  invalid: ["it.only('adds', () => {})"]
  valid: ["it('adds', () => {})", 'const only = items[0]']
---
A focused test silently skips all the others. Use the test runner's filter instead.

The header is YAML. Put each pattern and glob in single quotes, where a backslash is only a backslash and '' is a quote. The body says in two or three sentences what to do instead, and that has to get the agent past the rule.

A change is judged by the whole file that it leaves, whatever tool made it, and only new matches fire. Old code is not blamed, but a match whose own text changes is new, so match the smallest thing that shows the mistake.

## The kinds of rule

Each key takes one value or a list.

${SAMPLE_HEADERS.map(({ lead, header }) => `${lead}\n${header.replace(/^/gm, "    ")}`).join("\n\n")}

## Keys that narrow a rule

- globs: the files, from the project root. One with no slash holds at any depth, '/README.md' is the root's alone, and '!…' leaves files out. They do not narrow command.
- in: code, comments, strings, or logic (what a test could notice), or a list. Only a match, or a change, in that part of a file counts.
- unless: a regular expression that excuses a match on its line or the next, such as a linter's own suppression. Taking the excuse away makes the match new.
- allowCommand: commands whose changes to files are excused, such as a generator. Git does not show what made a change, so scan and replay then skip the rule.
- branch: globs, such as main or '!release/*'. For git push, it is the branch pushed to.
- cwd: for command, the folders that it runs in. '.' is the root, and '!.' any other.
- ifPackageHas: for requireCommand, only in packages that hold such a file, such as '*.test.ts'.
- scope: where condition looks, out of text (the agent's prose), tool:write, tool:edit, tool:bash and tool:NAME. For code, globs are enough.

astCondition and in know ${extensionsOf(({ mustBeNamed, grammar }) => !mustBeNamed && !grammar?.isOptional)} files and their kin, and the scripts in .vue and .svelte files. They know ${extensionsOf(({ mustBeNamed, grammar }) => mustBeNamed && !grammar?.isOptional)} if a glob names the extension, though Markdown has no parts for in. For ${extensionsOf(({ grammar }) => grammar?.isOptional)} the user has to add a grammar, so prefer condition there.

## What happens on a match

- action: interrupt (the default) stops the agent once, and lets it insist. remind only tells it. ask waits for the user's approval. block stops it every time, so keep that for what has no exception.
- redact: true never quotes the match. Use it for secrets.

## Examples

Give at least one invalid example, on which the rule must fire, and one valid near miss. A string is a text, a command or a path, and is taken to be in scope. To test globs, or to say more, write { path, text, was, branch, by: COMMAND }. A turn is { steps: […] } of { change: PATH, text, was }, { run: COMMAND, fails }, { read: PATH } and { say: TEXT }. For a line break, write \n in double quotes. Unlike a session, an example sees none of the project's own files, links or scripts.`;
// src/core/guide/guide.ts
function adoptionGuide({ program, file, isInSession }) {
	const takesEffect = isInSession ? "when they type /rules reload" : "in new sessions: in dsh with the plugin, and in Claude Code, Codex and Gemini CLI once they have run `RULES install`";
	const command = program ? `this:\n\n    ${program}` : "what you put before `guide` to print this text, such as `dsh-agents-rules`.";
	return `# Turn this project's written instructions into enforced rules

Write rules for the instructions in ${file ?? "this project's AGENTS.md and CLAUDE.md files"} that a program can decide. Each rule is one file, .agents/rules/NAME.md. Change nothing outside .agents, commit nothing, and do not run the project's builds or tests. Aim to finish within ten minutes, so write many files in one step.

Run the commands below in the project's root. In them, RULES stands for ${command}

## The loop

1. **List.** Read the instructions, and any file of rules that they tell an agent to follow. \`RULES coverage FILE\` lists a file's instructions one by one, and with no FILE those of every AGENTS.md and CLAUDE.md, which may be many. Look at the project's scripts and its linter's config. If there is no .agents/rules.yml, run \`RULES init\`, delete the example-*.md files that it makes, and come back here. It turns on built-in rules in that file, and \`RULES list\` describes them all. Write no second rule for what one of them does. Set one to off or remind if the instructions, or the evidence below, go against it.
2. **Choose.** Most of such a file describes the project, or needs judgement. Leave that where it is, and copy none of it into a rule with no condition. Leave out what the project's linter, formatter or type checker already enforces: one requireCommand rule for that tool covers it all. A listed command is no duty unless the file says to run it. Agents load the root's AGENTS.md by themselves, so no rule should require reading that. Enforce what the words say, and no more.
3. **Draft.** Tie each rule to its file, and to words copied from there. Quote the part of the instruction that the rule enforces. \`enforces\` takes a list too:

       enforces: { file: AGENTS.md, says: 'Use pnpm, never npm' }

   For a built-in rule, put that in .agents/rules.yml, as \`enforces: { run-tests: { file: AGENTS.md, says: '\u2026' } }\`.

   Before you write an ast-grep rule, \`RULES tree FILE:LINE\` shows the kinds of node on a real line. \`RULES test -p PATH 'TEXT'\` and \`RULES test --tool bash 'COMMAND'\` show what fires, and why the rest does not. Add \`-r .agents/rules/NAME.md\` to try one rule.
4. **Check.** \`RULES check\` runs the examples. Mend each error and each warning. Your examples share your blind spots, so this proves little. The next two steps are the evidence.
5. **Scan.** \`RULES scan --summary\` shows what each rule matches in today's code. Read the samples. A real breach of the instruction is old code, and does no harm, though the scan exits with 1. Anything else is a false alarm. \`RULES scan -r .agents/rules/NAME.md\` shows all of one rule's matches.
6. **Replay.** \`RULES replay --from git\` judges the last 100 commits. People merged those, so a hit is a false alarm unless you can see that it breaks the instruction.
7. **Narrow,** and go back to step 4. Mend the kind of false alarm, not the one file. The usual kinds are generated and vendored files, tests, fixtures and examples, a mention in a comment or a string, and an exception that the instruction itself makes. A duty that holds only for some changes, such as a changelog entry or a test for each change, needs a condition that picks those changes. If none can, or if merged commits often do otherwise, give the rule \`action: remind\`, or delete it.

The rules that replay lists as not judged have no evidence yet. Try each of those on the commands that the project's own docs and CI use. An honest way to do the work must never be stopped.

## Finish

End with a short report for the user: the rules that you wrote, the hits that remain and why they are right, and what you could enforce only in part or not at all, and why. \`RULES coverage FILE\` shows what is left. Tell them that the rules take effect ${takesEffect}.

${RULE_FORMAT}`;
}
// src/cli/guide.ts
async function guide(given, options) {
	const { cwd, root } = (await require_project.openProject(options)).place;
	const path = given === void 0 ? void 0 : (0, node_path.resolve)(cwd, given);
	if (path) require_project.readNamed(path);
	if (path && !require_core.contains((0, node_fs.realpathSync)(root), (0, node_fs.realpathSync)(path))) throw new Error(`${given} is outside the project. Copy it in, and name the copy.`);
	const file = path && require_core.printable(require_core.projectPath(path, root));
	await require_project.print([adoptionGuide({ file })]);
}
exports.guide = guide;
