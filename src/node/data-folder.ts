import { homedir } from 'node:os'
import { join } from 'node:path'

const NAME = 'dsh-agents-rules'

/** Our folder among the user's data. The packages that know these places are too slow to load in every hook. */
export function dataFolder({ platform, env }: Pick<NodeJS.Process, 'platform' | 'env'> = process): string {
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', NAME)
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), NAME, 'Data')
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), NAME)
}
