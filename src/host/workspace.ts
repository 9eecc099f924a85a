import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { Workspace } from '../core/events/workspace.ts'
import { projectPath } from '../core/globs.ts'
import type { SessionRules } from '../core/session-rules.ts'
import { cwdOf } from './read-rules.ts'

/** Where an agent's calls take effect, seen through `ctx.fs`. */
export function workspaceOf(ctx: Context, agent: Agent, { snapshot }: SessionRules): Workspace {
  const fs = ctx.get('fs')
  const cwd = cwdOf(agent)
  return new Workspace(
    snapshot.place.root,
    cwd,
    fs && {
      async realPath(spelled) {
        // A path that cannot be resolved cannot be written either.
        const target = await fs.resolve(spelled, { cwd }).catch(() => undefined)
        return target && projectPath(fs.processPath(target), snapshot.realRoot)
      },
    },
  )
}
