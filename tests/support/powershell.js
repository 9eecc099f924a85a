import { ALL } from './all.js'
import { hasProgram } from './script.js'

/** Only the full suite uses the real PowerShell. In CI a missing one fails the tests, so that none is skipped unseen. */
export const hasPowerShell = ALL && Boolean(process.env.CI || hasProgram('pwsh'))

/** Has dsh offer its `pwsh` tool in place of `bash`, as on Windows. */
export const POWERSHELL = ['bash-sandbox', 'tool-bash', 'pwsh-sandbox', 'tool-pwsh'].map((id) => ({
  id,
  disabled: id.includes('bash'),
}))
