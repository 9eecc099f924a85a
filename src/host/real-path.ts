import type { Context } from '@deepseek-ai/cordis'
import { projectPath } from '../core/globs.ts'
import type { SessionRules } from '../core/session-rules.ts'

/** Where a call's path really leads, from the project root. The file need not exist. */
export async function realProjectPath(
  ctx: Context,
  { snapshot }: SessionRules,
  cwd: string,
  spelled: string,
): Promise<string | undefined> {
  const fs = ctx.get('fs')
  // A path that cannot be resolved cannot be written either.
  const target = await fs?.resolve(spelled, { cwd }).catch(() => undefined)
  return fs && target && projectPath(fs.processPath(target), snapshot.realRoot)
}
