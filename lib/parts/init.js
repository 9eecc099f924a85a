const { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { join, posix, relative, resolve } = process.getBuiltinModule("node:path");
import { FOREIGN_FOLDER, Repository, SETTINGS_FILE, packageFile, printable, writableRulesFolder } from "./core.js";
import { causeOf, listFiles, loadRules, localFileSystem, note, openProject, print, sourceIfText, startGit } from "./cli.js";
import { unreadFolders } from "./other-tools.js";
import { isPlainFile } from "./files.js";
// src/core/settings/recommend.ts
const TEST_COMMANDS = [
	[
		"npm test",
		/(?:^|\/)package\.json$/,
		/"test(?::[^"]*)?"\s*:\s*"(?!echo \\"Error)/
	],
	[
		"make test",
		/^Makefile$/,
		/^test\s*:/m
	],
	["go test", /_test\.go$/],
	["cargo test", /(?:^|\/)Cargo\.toml$/],
	["manage.py test", /(?:^|\/)manage\.py$/],
	["pytest", /(?:^|\/)(?:test_[^/]*|[^/]*_test|conftest)\.py$/],
	["mvn test", /(?:^|\/)pom\.xml$/],
	["gradle test", /(?:^|\/)(?:build|settings)\.gradle(?:\.kts)?$/],
	["dotnet test", /Tests?\.csproj$/],
	["rspec", /_spec\.rb$/],
	["phpunit", /^phpunit\.xml/]
];
const LINTERS = [
	[
		"npm run lint",
		/(?:^|\/)package\.json$/,
		/"lint(?::[^"]*)?"\s*:\s*"/
	],
	[
		"make lint",
		/^Makefile$/,
		/^lint\s*:/m
	],
	[
		"just lint",
		/^\.?[Jj]ustfile$/,
		/^@?lint\b.*:/m
	],
	["eslint", /(?:^|\/)(?:eslint\.config\.\w+|\.eslintrc(?:\.\w+)?)$/],
	["biome", /(?:^|\/)biome\.jsonc?$/],
	["oxlint", /(?:^|\/)\.oxlintrc\.json$/],
	["ruff", /(?:^|\/)\.?ruff\.toml$/],
	[
		"ruff",
		/(?:^|\/)pyproject\.toml$/,
		/^\[tool\.ruff\b/m
	],
	["flake8", /^\.flake8$/],
	["pylint", /^\.?pylintrc$/],
	["golangci-lint", /(?:^|\/)\.golangci\.(?:ya?ml|toml|json)$/],
	["cargo clippy", /(?:^|\/)\.?clippy\.toml$/],
	[
		"cargo clippy",
		/(?:^|\/)Cargo\.toml$|^\.github\/workflows\//,
		/\bclippy\b/
	],
	["rubocop", /^\.rubocop\.yml$/],
	["phpstan", /^phpstan\.neon/]
];
const LINTED = /\.(?:[cm]?[jt]sx?|vue|svelte|py|go|rs|java|rb)$/;
const LOCKFILE = /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|go\.sum|(?:yarn|bun|Cargo|uv|poetry|Gemfile|composer)\.lock)$/;
const HOOKS = /^(?:\.husky\/|\.githooks\/|\.pre-commit-config\.ya?ml$|\.?lefthook\.ya?ml$|\.git\/hooks\/[^.]+$)/;
const ENV_FILE = /(?:^|\/)\.env(?:\.[^/]+)?$/;
function recommendedSettings({ paths, textOf, tools }) {
	const isShown = ([, name, says]) => paths.some((path) => name.test(path) && says?.test(textOf(path) ?? "") !== false);
	const [tests, linter] = [TEST_COMMANDS, LINTERS].map((signs) => signs.find(isShown)?.[0]);
	const having = (pattern) => paths.some((path) => pattern.test(path));
	const rules = [
		[
			"run-tests",
			"interrupt",
			!!tests,
			`Sends the agent back if it changed logic and ran no ${tests ?? "tests"}`,
			"test command"
		],
		[
			"honest-results",
			"interrupt",
			!!tests,
			"Sends the agent back if it wrongly says that the tests pass",
			"test command"
		],
		[
			"keep-tests",
			"interrupt",
			!!tests,
			"Sends the agent back if a test is gone",
			"test command"
		],
		[
			"run-lint",
			"interrupt",
			!!linter,
			`Sends the agent back if it changed code and ran no ${linter ?? "linter"}`,
			"linter"
		],
		[
			"piped-tests-before-commit",
			"interrupt",
			!!tests,
			"Stops `tests | tail && git commit`, which hides a failure",
			"test command"
		],
		[
			"no-focused-tests",
			"interrupt",
			!!tests,
			"Stops a new .only or an outright skip",
			"test command"
		],
		[
			"no-new-suppressions",
			"remind",
			having(LINTED),
			"Speaks up when a linter or type checker is silenced with no reason given",
			"language that it knows"
		],
		[
			"run-git-hooks",
			"interrupt",
			having(HOOKS),
			"Stops --no-verify",
			"git hook"
		],
		[
			"no-lockfile-edits",
			"interrupt",
			having(LOCKFILE),
			"Stops a lockfile from being edited by hand",
			"lockfile"
		],
		[
			"no-env-reads",
			"ask",
			having(ENV_FILE),
			"Asks you before the agent reads a .env file",
			".env file"
		],
		[
			"no-secrets-in-files",
			"interrupt",
			true,
			"Stops a key or token from being written into a file"
		]
	];
	const sources = tools.map((tool) => `  - ${tool} # This project has its rule files.`);
	return [
		"# Settings for dsh-agents-rules. A rule takes off, remind, interrupt, ask or block.",
		"# To see what they would have done in past sessions, run: dsh-agents-rules replay --from claude,codex",
		...sources.length > 0 ? ["sources: # Other tools whose rules are read too.", ...sources] : [],
		"rules: # Built-in rules that are off until they are named here.",
		...rules.map(([name, action, fits, does, lack]) => fits ? `  ${name}: ${action} # ${does}.` : `  # ${name}: ${action} # ${does}. No ${lack} was found.`),
		""
	].join("\n");
}
// src/cli/init.ts
async function settingsFor(project) {
	const { root } = project.place;
	const { snapshot } = await loadRules(project, {
		withoutGlobal: true,
		isAtStart: true
	});
	const listed = (await listFiles(root)).filter((path) => !FOREIGN_FOLDER.test(path));
	const folders = new Set(listed.map((path) => path.split("/").slice(0, -1).slice(0, 2)).flatMap(([first = "", second = ""]) => [first, posix.join(first, second)]));
	const gitFolder = await new Repository(startGit, root).ask("rev-parse", "--git-common-dir").catch(() => void 0);
	const hooks = resolve(root, gitFolder?.trim() ?? ".git", "hooks");
	const unlisted = [...["", ...folders].flatMap((folder) => [".env", ".env.local"].map((name) => posix.join(folder, name))).filter((path) => existsSync(join(root, path))), ...existsSync(hooks) ? readdirSync(hooks).map((name) => `.git/hooks/${name}`) : []];
	return recommendedSettings({
		paths: [...listed, ...unlisted],
		textOf: (name) => isPlainFile(join(root, name)) ? sourceIfText(readFileSync(join(root, name))) : void 0,
		tools: unreadFolders(project, snapshot).filter(({ paths }) => paths.some((path) => !path.startsWith("~"))).map(({ tool }) => tool)
	});
}
async function create(file, content, cwd) {
	const shown = printable(relative(cwd, file));
	try {
		writeFileSync(file, content, { flag: "wx" });
		await print([`Created ${shown}`]);
	} catch (error) {
		if (error.code !== "EEXIST") throw error;
		note(`Kept ${shown}, which exists.`);
	}
}
async function init(options) {
	const project = await openProject(options);
	const { cwd, root } = project.place;
	const settings = await settingsFor(project);
	try {
		const folder = await writableRulesFolder(localFileSystem, root);
		mkdirSync(folder, { recursive: true });
		for (const name of readdirSync(packageFile("templates"))) await create(join(folder, name), readFileSync(packageFile("templates", name)), cwd);
		await create(join(root, SETTINGS_FILE), settings, cwd);
	} catch (error) {
		throw new Error(`cannot write to ${join(root, ".agents", "rules")}: ${causeOf(error)}`);
	}
	note("These rules and settings are live in new sessions. Edit or delete them, then run `dsh-agents-rules check`.");
}
export { init };
