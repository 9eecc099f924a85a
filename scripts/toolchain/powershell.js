// PowerShell, against which the full suite checks our reading of its command lines.
import { spawnSync } from 'node:child_process'
import { condaInstall, hasMicromamba } from './index.js'
import { inRepo, progress, withPath } from './shell.js'

const FOLDER = inRepo('.cache', 'powershell')

export const withPowerShell = (env) => withPath(env, [inRepo('.cache', 'powershell', 'bin')])

const hasPowerShell = () =>
  spawnSync('pwsh', ['--version'], { env: withPowerShell(process.env) }).status === 0

/** Installs `pwsh` unless it is there or on PATH. Throws, with the reason, if it cannot. */
export function ensurePowerShell() {
  if (hasPowerShell()) return
  if (!hasMicromamba()) throw new Error('neither pwsh nor micromamba is on PATH')
  progress('Fetching PowerShell 7 from conda-forge')
  condaInstall(FOLDER, 'powershell=7')
  if (!hasPowerShell()) throw new Error('micromamba did not install a pwsh that runs')
}
