import { spawnSync } from 'node:child_process'
import { HOST } from './e2e.js'
import { ANY } from './enforcing.js'
import { initRepository } from './git.js'

/** The wheel has no sandbox of its own on Linux, and uses bubblewrap, which some machines do not allow. */
const hasSandbox =
  HOST.name === 'npm' ||
  process.platform !== 'linux' ||
  spawnSync('bwrap', ['--ro-bind', '/', '/', '--unshare-pid', '--proc', '/proc', 'true']).status === 0
if (!hasSandbox) console.warn("The second host's sandbox is not tested: bubblewrap does not run here.")

export const MODES = ['danger-full-access', ...(hasSandbox ? ['workspace-write'] : [])]

/** bubblewrap hides /tmp, and with it a wheel that is installed there, which Code Mode has to start again. */
export const canRunCodeIn = (mode) =>
  HOST.name === 'npm' || mode === MODES[0] || !HOST.command[0].startsWith('/tmp/')

/**
 * Options under which the host asks the user for approval and runs commands: its default mode or, with no sandbox
 * to be had, full access with the default mode's approval policy.
 */
export const ASKING = hasSandbox
  ? { env: { DSH_PERMISSION_MODE: undefined } }
  : {
      patch: [
        { id: 'approval', config: { policy: 'ask' } },
        {
          id: 'permission',
          config: { presets: { 'danger-full-access': { sandbox: 'danger-full-access', approval: 'ask' } } },
        },
      ],
    }

/** The first mode is every sandbox's own, and needs no option. */
export const inMode = (mode, options = {}) =>
  mode === MODES[0] ? options : { ...options, env: { ...options.env, DSH_PERMISSION_MODE: mode } }

export { hasProgram, unseenAppend } from './script.js'

/** Makes the box's project a repository with these rules and files committed. */
export function repositoryIn(box, files, rules = { 'r.md': ANY }) {
  const repository = initRepository(box.home, box.project)
  box.rules(rules)
  const commit = (more) => {
    box.write(more)
    repository.git('add', '.')
    repository.git('commit', '--quiet', '-m', 'Work')
  }
  commit(files)
  return { ...repository, commit }
}
