import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, posix, relative, resolve } from 'node:path'
import { COMMAND, IN_PROJECT } from '../core/agents/launcher.ts'
import { writableRulesFolder } from '../core/discovery/places.ts'
import { Repository } from '../core/git/repository.ts'
import { FOREIGN_FOLDER, projectPath } from '../core/globs.ts'
import { INSTRUCTION_FILES } from '../core/instruction-files.ts'
import { recommendedSettings } from '../core/settings/recommend.ts'
import { SETTINGS_FILE } from '../core/settings/schema.ts'
import { sourceIfText } from '../core/source-text.ts'
import { printable } from '../core/text.ts'
import { localFileSystem } from '../node/files.ts'
import { startGit } from '../node/git.ts'
import { packageFile } from '../node/package-files.ts'
import { listFiles } from './listing.ts'
import { unreadFolders } from './other-tools.ts'
import { note, print } from './output.ts'
import { loadRules, openProject, type Project, type ProjectOptions } from './project.ts'
import { causeOf } from './read-file.ts'
import { isPlainFile } from './scan/files.ts'

/** What an example was called before. A project that has the file under that name gets no second copy. */
const FORMER_NAMES: Partial<Record<string, string>> = { 'example-enforced.md': 'example-stream.md' }

async function settingsFor(project: Project): Promise<string> {
  const { root } = project.place
  const { snapshot } = await loadRules(project, { withoutGlobal: true, isAtStart: true })
  const listed = (await listFiles(root)).filter((path) => !FOREIGN_FOLDER.test(path))
  // Git lists neither an ignored .env nor its own hooks.
  const folders = new Set(
    listed
      .map((path) => path.split('/').slice(0, -1).slice(0, 2))
      .flatMap(([first = '', second = '']) => [first, posix.join(first, second)]),
  )
  const gitFolder = await new Repository(startGit, root)
    .ask('rev-parse', '--git-common-dir')
    .catch(() => undefined)
  const hooks = resolve(root, gitFolder?.trim() ?? '.git', 'hooks')
  const unlisted = [
    ...['', ...folders]
      .flatMap((folder) => ['.env', '.env.local'].map((name) => posix.join(folder, name)))
      .filter((path) => existsSync(join(root, path))),
    ...(existsSync(hooks) ? readdirSync(hooks).map((name) => `.git/hooks/${name}`) : []),
  ]
  return recommendedSettings({
    paths: [...listed, ...unlisted],
    textOf: (name) =>
      isPlainFile(join(root, name)) ? sourceIfText(readFileSync(join(root, name))) : undefined,
    tools: unreadFolders(project, snapshot)
      .filter(({ paths }) => paths.some((path) => !path.startsWith('~')))
      .map(({ tool }) => tool),
  })
}

async function create(file: string, content: string | Buffer, cwd: string): Promise<void> {
  const shown = printable(relative(cwd, file))
  try {
    writeFileSync(file, content, { flag: 'wx' })
    await print([`Created ${shown}`])
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    note(`Kept ${shown}, which exists.`)
  }
}

async function nextSteps({ cwd, root }: Project['place']): Promise<string[]> {
  const ignored = await new Repository(startGit, root).ignoredAmong([SETTINGS_FILE]).catch(() => [])
  const file = INSTRUCTION_FILES.find((name) => existsSync(join(root, name)))
  const program = existsSync(join(root, IN_PROJECT)) ? `npx --no-install ${COMMAND}` : COMMAND
  const toShare = ['.agents/rules', SETTINGS_FILE].map((path) => projectPath(join(root, path), cwd)).join(' ')
  return [
    'The settings are live in new sessions. The examples ask nothing of your code: rewrite or delete them.',
    ...ignored.map(
      (path) =>
        `Git ignores ${path}, so your team will not get it. To share it, run: git add --force ${toShare}`,
    ),
    '',
    file
      ? `Next, have your agent turn ${file} into enforced rules.`
      : 'Next, write what you ask of an agent in AGENTS.md, and have your agent turn that into enforced rules.',
    '  In dsh, type: /rules adopt',
    `  In any other agent, paste: Run \`${program} guide\` and do what it says.`,
  ]
}

export async function init(options: ProjectOptions): Promise<void> {
  const project = await openProject(options)
  const { cwd, root } = project.place
  const settings = await settingsFor(project)
  try {
    const folder = await writableRulesFolder(localFileSystem, root)
    mkdirSync(folder, { recursive: true })
    for (const template of readdirSync(packageFile('templates'))) {
      const former = FORMER_NAMES[template]
      const name = former && existsSync(join(folder, former)) ? former : template
      await create(join(folder, name), readFileSync(packageFile('templates', template)), cwd)
    }
    await create(join(root, SETTINGS_FILE), settings, cwd)
  } catch (error) {
    throw new Error(`cannot write to ${join(root, '.agents', 'rules')}: ${causeOf(error)}`)
  }
  for (const line of await nextSteps(project.place)) note(line)
}
