import { homedir } from 'node:os'
import { join } from 'node:path'

const NAME = 'dsh-agents-rules'

/** Our folder among the user's data, where `env-paths` puts it. To load that package takes a third of a hook's time. */
export function dataFolder({ platform, env }: Pick<NodeJS.Process, 'platform' | 'env'> = process): string {
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', NAME)
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), NAME, 'Data')
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), NAME)
}
