// The recipes of docs/cli.md, run as they are written. The packed tarball stands for the published package.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { expect } from 'vitest'
import { parse } from 'yaml'
import { inRepo, npm, withPath } from '../../scripts/toolchain/shell.js'
import { ALL } from '../support/all.js'
import { test } from '../support/cli.js'
import { ruleText } from '../support/enforcing.js'

const recipeUnder = (heading) =>
  new RegExp(`## ${heading}\n[^]*?\`\`\`\\w+\n([^]*?)\`\`\``).exec(
    readFileSync(inRepo('docs', 'cli.md'), 'utf8'),
  )[1]

const PROJECTS = [
  {
    name: 'a pnpm workspace',
    files: {
      'package.json': '{ "private": true, "dependencies": { "shared": "workspace:*" } }',
      'pnpm-workspace.yaml': 'packages: [packages/*]',
      'packages/shared/package.json': '{ "name": "shared", "version": "1.0.0" }',
      '.gitignore': 'node_modules',
    },
    pattern: 'console.log($$$)',
    file: 'packages/shared/a.js',
    line: 'console.log(1)\n',
  },
  {
    name: 'a Python project',
    files: { 'pyproject.toml': '[project]\nname = "app"\n' },
    pattern: 'print($$$)',
    file: 'app/main.py',
    line: 'print(1)\n',
  },
]

/** Runs the workflow's `run` steps as GitHub does, up to the first that fails. */
function runWorkflow({ home, project }, tarball) {
  const [temporary, pathFile] = [join(home, 'runner'), join(home, 'github-path')]
  mkdirSync(temporary, { recursive: true })
  writeFileSync(pathFile, '')
  const variables = { RUNNER_TEMP: temporary, GITHUB_PATH: pathFile, GITHUB_BASE_REF: 'main', HOME: home }
  // The user's registry and cache, and none of what `npm test` has set for its own package.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(?:registry|cafile|.*proxy)$)/i.test(name),
  )
  const env = {
    ...Object.fromEntries(inherited),
    ...variables,
    npm_config_userconfig: process.env.npm_config_userconfig ?? join(homedir(), '.npmrc'),
    npm_config_cache: inRepo('.cache', 'npm'),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  }
  let last
  for (const { run } of parse(recipeUnder('GitHub Actions')).jobs.rules.steps.filter((step) => step.run)) {
    const added = readFileSync(pathFile, 'utf8').split('\n').filter(Boolean)
    const options = { cwd: project, env: withPath(env, added), encoding: 'utf8' }
    last = {
      ...spawnSync('bash', ['-e', '-c', run.replace(/git\+https:\S+/, `"${tarball}"`)], options),
      options,
    }
    if (last.status !== 0) break
  }
  return last
}

test.runIf(ALL).for(PROJECTS)(
  'the workflow and the pre-commit hook work in $name',
  { timeout: 600_000 },
  ({ files, pattern, file, line }, { user }) => {
    const packed = join(user.home, 'packed')
    mkdirSync(packed)
    npm(['pack', '--silent', '--pack-destination', packed], { stdio: 'ignore' })
    const tarball = join(packed, readdirSync(packed)[0])
    const commit = (more) => {
      user.write(more)
      user.git('add', '.')
      user.git('commit', '-m', 'Work')
    }
    user.rules({ 'r.md': ruleText({ astCondition: pattern }), 'todo.md': ruleText({ condition: 'TODO' }) })
    commit({ ...files, [file]: line })
    user.git('update-ref', 'refs/remotes/origin/main', 'HEAD')

    commit({ 'notes.txt': 'Fine.\n' })
    const clean = runWorkflow(user, tarball)
    expect(clean).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringContaining('Scanned 1 file: 0 errors'),
    })
    expect(user.git('status', '--porcelain', '--ignored')).toBe('')

    const hook = join(user.project, '.git', 'hooks', 'pre-commit')
    writeFileSync(hook, recipeUnder('Before each commit'), { mode: 0o755 })
    execFileSync('git', ['commit', '--allow-empty', '-m', 'Nothing'], { ...clean.options, stdio: 'pipe' })
    user.write({ [file]: line + line.replace('1', '2') })
    expect(spawnSync('git', ['commit', '-am', 'Work'], clean.options)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(':2:1 error r'),
    })

    user.git('commit', '--no-verify', '-am', 'Work')
    expect(runWorkflow(user, tarball)).toMatchObject({
      status: 1,
      stdout: `::error file=${file},line=2,col=1,title=r::Advice.\n`,
    })
  },
)
