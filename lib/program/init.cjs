let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_instruction_files = require("./instruction-files.cjs");
const require_project = require("./project.cjs");
const require_other_tools = require("./other-tools.cjs");
const require_files = require("./files.cjs");
// src/core/settings/project-commands.ts
const STRAY = /(?:^|\/)_*(?:examples?|samples?|demos?|playgrounds?|templates?|fixtures?|test-?data|vendor|third[-_]party|docs?|bench\w*)_*\//i;
const PACKAGE = /^(?!\.|(?:tests?|spec|e2e|scripts|tools)\/)(?:(?:apps|crates|libs|packages|services)\/)?[^/]+(?=\/)/;
function scriptsIn(manifest = "{}") {
	try {
		return Object.entries(JSON.parse(manifest).scripts ?? {});
	} catch {
		return [];
	}
}
const nodeSigns = ({ runner, textOf }) => {
	const manager = runner(...[
		"pnpm",
		"yarn",
		"bun",
		"npm"
	].map((name) => [
		name,
		/^package\.json$/,
		RegExp(`"packageManager"\\s*:\\s*"${name}@`)
	]), ["pnpm", /^pnpm-lock\.yaml$/], ["yarn", /^yarn\.lock$/], ["bun", /^bun\.lockb?$/], ["npm", /^package-lock\.json$/], ["pnpm", /^pnpm-workspace\.yaml$/]) ?? "npm";
	const scripts = scriptsIn(textOf("package.json")).filter(([, text]) => !/^(?:echo [^&;|]*(?:&& exit \d)?)?$/.test(String(text))).map(([name]) => name);
	const scriptsFor = (purpose) => [
		purpose,
		`${purpose}:unit`,
		`${purpose}:(?!.*(?:type|watch))[\\w:-]+`
	].flatMap((wanted) => scripts.filter((name) => RegExp(`^${wanted}$`).test(name))).map((name) => [`${manager} ${name === "test" && manager !== "bun" ? name : `run ${name}`}`, /^package\.json$/]);
	const exec = {
		pnpm: "pnpm exec",
		yarn: "yarn",
		bun: "bunx"
	}[manager] ?? "npx";
	const ofBun = manager === "bun" ? [["bun test", /[._](?:test|spec)\.[jt]sx?$/]] : [];
	return {
		test: [...scriptsFor("test"), ...ofBun],
		lint: [
			...scriptsFor("lint"),
			[`${exec} eslint .`, /^(?:eslint\.config\.\w+|\.eslintrc(?:\.\w+)?)$/],
			[`${exec} biome lint`, /^biome\.jsonc?$/],
			[`${exec} oxlint`, /^\.oxlintrc\.json$/]
		]
	};
};
const pythonSigns = ({ runner, has }) => {
	const run = runner(["uv run ", /^uv\.lock$/], ["poetry run ", /^poetry\.lock$/], [
		"poetry run ",
		/^pyproject\.toml$/,
		/^\[tool\.poetry\b/m
	]) ?? "";
	const manifest = /^(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|requirements[^/]*\.txt)$/;
	const tests = RegExp(`^${has(manifest) ? "(?:.*/)?" : "(?:tests?/)?"}(?:test_[^/]*|[^/]*_test)\\.py$`);
	return {
		test: [
			[`${run}pytest`, /^(?:pytest\.ini|(?:tests?\/)?conftest\.py)$/],
			[
				`${run}pytest`,
				manifest,
				/\bpytest\b/
			],
			[`${run}python manage.py test`, /^manage\.py$/],
			[
				`${run}python -m unittest`,
				tests,
				/\bunittest\.TestCase\b/
			],
			[`${run}pytest`, tests]
		],
		lint: [
			[`${run}ruff check`, /^\.?ruff\.toml$/],
			[
				`${run}ruff check`,
				/^pyproject\.toml$/,
				/^\[tool\.ruff\b/m
			],
			[`${run}flake8`, /^\.flake8$/],
			[`${run}pylint .`, /^\.?pylintrc$/]
		]
	};
};
const goSigns = ({ has }) => ({
	test: has(/^go\.mod$/) ? [["go test ./...", /_test\.go$/]] : [],
	lint: [["golangci-lint run", /^\.golangci\.(?:ya?ml|toml|json)$/]]
});
const rustSigns = ({ has }) => ({
	test: [["cargo test", /^Cargo\.toml$/]],
	lint: has(/^\.?clippy\.toml$/) || has(/^Cargo\.toml$|^\.github\/workflows\//, /\bclippy\b/) ? [["cargo clippy", /^Cargo\.toml$/]] : []
});
const javaSigns = ({ has }) => ({ test: [[has(/^mvnw$/) ? "./mvnw test" : "mvn test", /^pom\.xml$/], [has(/^gradlew$/) ? "./gradlew test" : "gradle test", /^(?:build|settings)\.gradle(?:\.kts)?$/]] });
const rubySigns = () => ({
	test: [["bundle exec rspec", /^spec\/.*_spec\.rb$/], [
		"bundle exec rake test",
		/^Rakefile$/,
		/TestTask/
	]],
	lint: [["bundle exec rubocop", /^\.rubocop\.yml$/]]
});
const phpSigns = () => ({
	test: [["vendor/bin/phpunit", /^phpunit\.xml/]],
	lint: [["vendor/bin/phpstan", /^phpstan\.neon/]]
});
const LANGUAGES = [
	[/\.(?:[cm]?[jt]sx?|vue|svelte)$/, nodeSigns],
	[/\.py$/, pythonSigns],
	[/\.go$/, goSigns],
	[/\.rs$/, rustSigns],
	[/\.(?:java|kt)$/, javaSigns],
	[/\.cs$/, () => ({ test: [["dotnet test", /Tests?\.csproj$/]] })],
	[/\.rb$/, rubySigns],
	[/\.php$/, phpSigns]
];
function projectCommand({ paths, textOf }, purpose) {
	const own = paths.filter((path) => !STRAY.test(path));
	const languages = LANGUAGES.map(([sources, signs]) => ({
		signs,
		size: own.filter((path) => sources.test(path)).length
	})).sort((a, b) => b.size - a.size);
	const hasIn = (folder) => {
		const below = own.filter((path) => path.startsWith(folder));
		return (name, says) => below.some((path) => name.test(path.slice(folder.length)) && says?.test(textOf(path) ?? "") !== false);
	};
	const inRoot = hasIn("");
	for (const folder of new Set(["", ...own.flatMap((path) => PACKAGE.exec(path) ?? [])])) {
		const has = hasIn(folder && `${folder}/`);
		const first = (signs, isThere = has) => signs.find(([, ...file]) => isThere(...file))?.[0];
		const here = {
			has,
			runner: (...signs) => first(signs) ?? first(signs, inRoot),
			textOf: (name) => textOf(node_path.posix.join(folder, name))
		};
		const command = first([
			[
				`make ${purpose}`,
				/^Makefile$/,
				RegExp(`^${purpose}\\s*:(?!=)`, "m")
			],
			[
				`just ${purpose}`,
				/^\.?[Jj]ustfile$/,
				RegExp(`^@?${purpose}(?: .*)?:(?!=)`, "m")
			],
			...languages.flatMap(({ signs }) => signs(here)[purpose] ?? [])
		]);
		if (command) return {
			command,
			folder
		};
	}
}
// src/core/settings/recommend.ts
const LINTED = /\.(?:[cm]?[jt]sx?|vue|svelte|py|go|rs|java|rb)$/;
const LOCKFILE = /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|go\.sum|(?:yarn|bun|Cargo|uv|poetry|Gemfile|composer)\.lock)$/;
const HOOKS = /^(?:\.husky\/|\.githooks\/|\.pre-commit-config\.ya?ml$|\.?lefthook\.ya?ml$|\.git\/hooks\/[^.]+$)/;
const ENV_FILE = /(?:^|\/)\.env(?:\.[^/]+)?$/;
function commandShown(files, purpose) {
	const found = projectCommand(files, purpose);
	return found && `\`${found.command}\`${found.folder && ` in ${require_core.printable(found.folder)}`}`;
}
function recommendedSettings({ tools, ...files }) {
	const [tests, linter] = [commandShown(files, "test"), commandShown(files, "lint")];
	const having = (pattern) => files.paths.some((path) => pattern.test(path));
	const rules = [
		[
			"run-tests",
			"interrupt",
			!!tests,
			`Sends the agent back if it changed logic and ran no tests${tests ? `, such as ${tests}` : ""}`,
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
			`Sends the agent back if it changed code and ran no linter${linter ? `, such as ${linter}` : ""}`,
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
const FORMER_NAMES = { "example-enforced.md": "example-stream.md" };
async function settingsFor(project) {
	const { root } = project.place;
	const { snapshot } = await require_project.loadRules(project, {
		withoutGlobal: true,
		isAtStart: true
	});
	const listed = (await require_project.listFiles(root)).filter((path) => !require_core.FOREIGN_FOLDER.test(path));
	const folders = new Set(listed.map((path) => path.split("/").slice(0, -1).slice(0, 2)).flatMap(([first = "", second = ""]) => [first, node_path.posix.join(first, second)]));
	const gitFolder = await new require_core.Repository(require_core.startGit, root).ask("rev-parse", "--git-common-dir").catch(() => void 0);
	const hooks = (0, node_path.resolve)(root, gitFolder?.trim() ?? ".git", "hooks");
	const unlisted = [...["", ...folders].flatMap((folder) => [".env", ".env.local"].map((name) => node_path.posix.join(folder, name))).filter((path) => (0, node_fs.existsSync)((0, node_path.join)(root, path))), ...(0, node_fs.existsSync)(hooks) ? (0, node_fs.readdirSync)(hooks).map((name) => `.git/hooks/${name}`) : []];
	return recommendedSettings({
		paths: [...listed, ...unlisted],
		textOf: (name) => require_files.isPlainFile((0, node_path.join)(root, name)) ? require_core.sourceIfText((0, node_fs.readFileSync)((0, node_path.join)(root, name))) : void 0,
		tools: require_other_tools.unreadFolders(project, snapshot).filter(({ paths }) => paths.some((path) => !path.startsWith("~"))).map(({ tool }) => tool)
	});
}
async function create(file, content, cwd) {
	const shown = require_core.printable((0, node_path.relative)(cwd, file));
	try {
		(0, node_fs.writeFileSync)(file, content, { flag: "wx" });
		await require_project.print([`Created ${shown}`]);
	} catch (error) {
		if (error.code !== "EEXIST") throw error;
		require_project.note(`Kept ${shown}, which exists.`);
	}
}
async function nextSteps({ cwd, root }) {
	const ignored = await new require_core.Repository(require_core.startGit, root).ignoredAmong([require_core.SETTINGS_FILE]).catch(() => []);
	const file = require_instruction_files.INSTRUCTION_FILES.find((name) => (0, node_fs.existsSync)((0, node_path.join)(root, name)));
	const program = (0, node_fs.existsSync)((0, node_path.join)(root, "node_modules/.bin/dsh-agents-rules")) ? `npx --no-install ${require_core.COMMAND}` : require_core.COMMAND;
	const toShare = [".agents/rules", require_core.SETTINGS_FILE].map((path) => require_core.projectPath((0, node_path.join)(root, path), cwd)).join(" ");
	return [
		"The settings are live in new sessions. The examples ask nothing of your code: rewrite or delete them.",
		...ignored.map((path) => `Git ignores ${path}, so your team will not get it. To share it, run: git add --force ${toShare}`),
		"",
		file ? `Next, have your agent turn ${file} into enforced rules.` : "Next, write what you ask of an agent in AGENTS.md, and have your agent turn that into enforced rules.",
		"  In dsh, type: /rules adopt",
		`  In any other agent, paste: Run \`${program} guide\` and do what it says.`
	];
}
async function init(options) {
	const project = await require_project.openProject(options);
	const { cwd, root } = project.place;
	const settings = await settingsFor(project);
	try {
		const folder = await require_core.writableRulesFolder(require_core.localFileSystem, root);
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		for (const template of (0, node_fs.readdirSync)(require_core.packageFile("templates"))) {
			const former = FORMER_NAMES[template];
			const name = former && (0, node_fs.existsSync)((0, node_path.join)(folder, former)) ? former : template;
			await create((0, node_path.join)(folder, name), (0, node_fs.readFileSync)(require_core.packageFile("templates", template)), cwd);
		}
		await create((0, node_path.join)(root, require_core.SETTINGS_FILE), settings, cwd);
	} catch (error) {
		throw new Error(`cannot write to ${(0, node_path.join)(root, ".agents", "rules")}: ${require_project.causeOf(error)}`);
	}
	for (const line of await nextSteps(project.place)) require_project.note(line);
}
exports.init = init;
