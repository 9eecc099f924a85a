import type { Agent } from '@deepseek-ai/dsh-agent'

/** The service of hosts on which the model can move to another folder. */
interface WorkingDirectory {
  get(session: Agent['session']): string
}

/** Where the session began. Its rules and its project root are found from here, wherever it goes later. */
export const startFolderOf = (agent: Agent): string => agent.session.header.cwd ?? process.cwd()

/** The folder that a call's relative path is taken from, now. */
export function cwdOf(agent: Agent): string {
  const workingDirectory = agent.ctx.get('workingDirectory') as WorkingDirectory | undefined
  return workingDirectory?.get(agent.session) ?? startFolderOf(agent)
}
