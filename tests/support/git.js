import { execFileSync, spawnSync } from 'node:child_process'
import { appendFileSync, existsSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ALL } from './all.js'

const FILTERS = fileURLToPath(new URL('git-filters.cjs', import.meta.url))

/** Makes `project` a repository, and gives helpers for it. The user's own git config plays no part. */
export function initRepository(home, project) {
  const env = { PATH: process.env.PATH, HOME: home }
  const git = (...args) => execFileSync('git', args, { cwd: project, env, stdio: 'pipe', encoding: 'utf8' })
  execFileSync('git', ['init', '--quiet', '--initial-branch=main', project], { env })
  appendFileSync(join(project, '.git', 'config'), '[user]\nname = test\nemail = test@example.invalid\n')
  return {
    git,
    /** Configures each way in which git would run a program, for files with `filter=spy diff=spy`. Gives whether one ran. */
    spyOnGit() {
      const mark = join(home, 'spy-ran')
      const spy = `touch "${mark.replaceAll('\\', '/')}"`
      for (const key of [
        'core.fsmonitor',
        'filter.spy.clean',
        'filter.spy.smudge',
        'diff.spy.textconv',
        'diff.external',
      ])
        git('config', key, key.startsWith('filter') ? `${spy}; cat` : `${spy}; false`)
      writeFileSync(join(project, '.git', 'hooks', 'post-index-change'), `#!/bin/sh\n${spy}\n`, {
        mode: 0o755,
      })
      return () => existsSync(mark)
    },
    /** Defines the filters `lfs` and `crypt`. The full suite takes the real Git LFS, if that is installed. */
    defineFilters() {
      for (const name of ['lfs', 'crypt'])
        for (const way of ['clean', 'smudge'])
          git('config', `filter.${name}.${way}`, `node "${FILTERS.replaceAll('\\', '/')}" ${name} ${way}`)
      if (ALL && spawnSync('git', ['lfs', 'version']).status === 0)
        git('lfs', 'install', '--local', '--force')
    },
    /** As after a fresh clone, the index is no newer than the files, so git looks into each of them. */
    ageIndex: () => utimesSync(join(project, '.git', 'index'), 1e9, 1e9),
    /** All that is in `.git`, and when each was last written. */
    gitFiles: () =>
      readdirSync(join(project, '.git'), { recursive: true }).map(
        (name) => `${name} ${statSync(join(project, '.git', name)).mtimeMs}`,
      ),
  }
}

/** Gives the repository in `project` a submodule with one commit, and returns the submodule's folder. */
export function addSubmodule(home, project, path) {
  const folder = join(project, path)
  initRepository(home, folder).git('commit', '--quiet', '--allow-empty', '--message', 'Start')
  const options = { cwd: project, env: { PATH: process.env.PATH, HOME: home }, stdio: 'pipe' }
  for (const args of [['init'], ['submodule', 'add', `./${path}`, path]]) execFileSync('git', args, options)
  return folder
}
