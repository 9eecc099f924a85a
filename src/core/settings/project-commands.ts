/** The commands that test and lint a project, as its own files show them. */
import { posix } from 'node:path'
import type { WorkspacePackage } from '../scripts/workspaces.ts'

export interface ProjectFiles {
  /** From the root, with `/`. */
  paths: string[]
  /** The text of one of those. */
  textOf(name: string): string | undefined
}

export type CommandPurpose = 'test' | 'lint'

/** A command, with a file that shows it and what that file has to say. The path is from the package's folder. */
type Sign = [command: string, path: RegExp, says?: RegExp]

type Signs = (folder: Folder) => Partial<Record<CommandPurpose, Sign[]>>

/** The root, or a folder that may hold a package. */
interface Folder {
  has(path: RegExp, says?: RegExp): boolean
  /** The first command whose file is here, or else in the root, where a workspace keeps its lockfile. */
  runner(...signs: Sign[]): string | undefined
  textOf(name: string): string | undefined
}

/** What lies in these folders says nothing of how the project itself is tested. */
const STRAY =
  /(?:^|\/)_*(?:examples?|samples?|demos?|playgrounds?|templates?|fixtures?|test-?data|vendor|third[-_]party|docs?|bench\w*)_*\//i
/** The start of a path that may be a package: a top folder, or one in a folder of packages. */
const PACKAGE =
  /^(?!\.|(?:tests?|spec|e2e|scripts|tools)\/)(?:(?:apps|crates|libs|packages|services)\/)?[^/]+(?=\/)/

function scriptsIn(manifest = '{}'): [string, unknown][] {
  try {
    return Object.entries((JSON.parse(manifest) as WorkspacePackage).scripts ?? {})
  } catch {
    return []
  }
}

const nodeSigns: Signs = ({ runner, textOf }) => {
  const managers = ['pnpm', 'yarn', 'bun', 'npm']
  const manager =
    runner(
      ...managers.map((name): Sign => [
        name,
        /^package\.json$/,
        RegExp(`"packageManager"\\s*:\\s*"${name}@`),
      ]),
      ['pnpm', /^pnpm-lock\.yaml$/],
      ['yarn', /^yarn\.lock$/],
      ['bun', /^bun\.lockb?$/],
      ['npm', /^package-lock\.json$/],
      ['pnpm', /^pnpm-workspace\.yaml$/],
    ) ?? 'npm'
  // A script that only prints, as the one from `npm init` does, is a placeholder.
  const scripts = scriptsIn(textOf('package.json'))
    .filter(([, text]) => !/^(?:echo [^&;|]*(?:&& exit \d)?)?$/.test(String(text)))
    .map(([name]) => name)
  // `bun test` is Bun's own runner, and never the script.
  const scriptsFor = (purpose: CommandPurpose) =>
    [purpose, `${purpose}:unit`, `${purpose}:(?!.*(?:type|watch))[\\w:-]+`]
      .flatMap((wanted) => scripts.filter((name) => RegExp(`^${wanted}$`).test(name)))
      .map((name): Sign => [
        `${manager} ${name === 'test' && manager !== 'bun' ? name : `run ${name}`}`,
        /^package\.json$/,
      ])
  const exec = { pnpm: 'pnpm exec', yarn: 'yarn', bun: 'bunx' }[manager] ?? 'npx'
  const ofBun: Sign[] = manager === 'bun' ? [['bun test', /[._](?:test|spec)\.[jt]sx?$/]] : []
  return {
    test: [...scriptsFor('test'), ...ofBun],
    lint: [
      ...scriptsFor('lint'),
      [`${exec} eslint .`, /^(?:eslint\.config\.\w+|\.eslintrc(?:\.\w+)?)$/],
      [`${exec} biome lint`, /^biome\.jsonc?$/],
      [`${exec} oxlint`, /^\.oxlintrc\.json$/],
    ],
  }
}

const pythonSigns: Signs = ({ runner, has }) => {
  const run =
    runner(
      ['uv run ', /^uv\.lock$/],
      ['poetry run ', /^poetry\.lock$/],
      ['poetry run ', /^pyproject\.toml$/, /^\[tool\.poetry\b/m],
    ) ?? ''
  const manifest = /^(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|requirements[^/]*\.txt)$/
  const tests = RegExp(`^${has(manifest) ? '(?:.*/)?' : '(?:tests?/)?'}(?:test_[^/]*|[^/]*_test)\\.py$`)
  return {
    test: [
      [`${run}pytest`, /^(?:pytest\.ini|(?:tests?\/)?conftest\.py)$/],
      [`${run}pytest`, manifest, /\bpytest\b/],
      [`${run}python manage.py test`, /^manage\.py$/],
      [`${run}python -m unittest`, tests, /\bunittest\.TestCase\b/],
      [`${run}pytest`, tests],
    ],
    lint: [
      [`${run}ruff check`, /^\.?ruff\.toml$/],
      [`${run}ruff check`, /^pyproject\.toml$/, /^\[tool\.ruff\b/m],
      [`${run}flake8`, /^\.flake8$/],
      [`${run}pylint .`, /^\.?pylintrc$/],
    ],
  }
}

const goSigns: Signs = ({ has }) => ({
  test: has(/^go\.mod$/) ? [['go test ./...', /_test\.go$/]] : [],
  lint: [['golangci-lint run', /^\.golangci\.(?:ya?ml|toml|json)$/]],
})

const rustSigns: Signs = ({ has }) => ({
  test: [['cargo test', /^Cargo\.toml$/]],
  lint:
    has(/^\.?clippy\.toml$/) || has(/^Cargo\.toml$|^\.github\/workflows\//, /\bclippy\b/)
      ? [['cargo clippy', /^Cargo\.toml$/]]
      : [],
})

const javaSigns: Signs = ({ has }) => ({
  test: [
    [has(/^mvnw$/) ? './mvnw test' : 'mvn test', /^pom\.xml$/],
    [has(/^gradlew$/) ? './gradlew test' : 'gradle test', /^(?:build|settings)\.gradle(?:\.kts)?$/],
  ],
})

const rubySigns: Signs = () => ({
  test: [
    ['bundle exec rspec', /^spec\/.*_spec\.rb$/],
    ['bundle exec rake test', /^Rakefile$/, /TestTask/],
  ],
  lint: [['bundle exec rubocop', /^\.rubocop\.yml$/]],
})

const phpSigns: Signs = () => ({
  test: [['vendor/bin/phpunit', /^phpunit\.xml/]],
  lint: [['vendor/bin/phpstan', /^phpstan\.neon/]],
})

const LANGUAGES: [sources: RegExp, signs: Signs][] = [
  [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, nodeSigns],
  [/\.py$/, pythonSigns],
  [/\.go$/, goSigns],
  [/\.rs$/, rustSigns],
  [/\.(?:java|kt)$/, javaSigns],
  [/\.cs$/, () => ({ test: [['dotnet test', /Tests?\.csproj$/]] })],
  [/\.rb$/, rubySigns],
  [/\.php$/, phpSigns],
]

/** The root's command before a package's. In one folder, a task runner's comes first, then the main language's. */
export function projectCommand(
  { paths, textOf }: ProjectFiles,
  purpose: CommandPurpose,
): { command: string; folder: string } | undefined {
  const own = paths.filter((path) => !STRAY.test(path))
  const languages = LANGUAGES.map(([sources, signs]) => ({
    signs,
    size: own.filter((path) => sources.test(path)).length,
  })).sort((a, b) => b.size - a.size)
  const hasIn = (folder: string) => {
    const below = own.filter((path) => path.startsWith(folder))
    return (name: RegExp, says?: RegExp) =>
      below.some((path) => name.test(path.slice(folder.length)) && says?.test(textOf(path) ?? '') !== false)
  }
  const inRoot = hasIn('')
  for (const folder of new Set(['', ...own.flatMap((path) => PACKAGE.exec(path) ?? [])])) {
    const has = hasIn(folder && `${folder}/`)
    const first = (signs: Sign[], isThere = has) => signs.find(([, ...file]) => isThere(...file))?.[0]
    const here: Folder = {
      has,
      runner: (...signs) => first(signs) ?? first(signs, inRoot),
      textOf: (name) => textOf(posix.join(folder, name)),
    }
    const command = first([
      [`make ${purpose}`, /^Makefile$/, RegExp(`^${purpose}\\s*:(?!=)`, 'm')],
      [`just ${purpose}`, /^\.?[Jj]ustfile$/, RegExp(`^@?${purpose}(?: .*)?:(?!=)`, 'm')],
      ...languages.flatMap(({ signs }) => signs(here)[purpose] ?? []),
    ])
    if (command) return { command, folder }
  }
  return undefined
}
