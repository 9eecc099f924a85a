import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileSystem } from '@deepseek-ai/dsh-fs'
import { type Files, MAX_FILE_BYTES } from '../../core/events/files.ts'
import { Workspace } from '../../core/events/workspace.ts'
import { projectPath } from '../../core/globs.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { cwdOf } from '../compat/folders.ts'
import { unlessMissing } from './file-system.ts'

export function filesOf(fs: FileSystem, cwd: string, realRoot: string): Files {
  const targetOf = (spelled: string) => fs.resolve(spelled, { cwd })
  return {
    async realPath(spelled) {
      // A path that cannot be resolved cannot be written either.
      const target = await targetOf(spelled).catch(() => undefined)
      return target && projectPath(fs.processPath(target), realRoot)
    },
    async inspect(spelled) {
      const own = await fs.lstat(spelled, { cwd }).catch(unlessMissing)
      if (!own) return undefined
      const isLink = own.type === 'symlink'
      const { type, size = 0, version } = (isLink && (await fs.stat(await targetOf(spelled)))) || own
      return { type: type === 'symlink' ? 'other' : type, isLink, size, version }
    },
    readBytes: async (spelled) => fs.readBytes(await targetOf(spelled), undefined, MAX_FILE_BYTES),
    list: async (spelled) =>
      (await fs.listDir(await targetOf(spelled))).map(({ name, type }) => ({
        name,
        isFolder: type === 'directory',
      })),
  }
}

/** Where an agent's calls take effect, seen through `ctx.fs`. */
export function workspaceOf(ctx: Context, agent: Agent, { snapshot, book }: SessionRules): Workspace {
  const [fs, cwd] = [ctx.get('fs'), cwdOf(agent)]
  return new Workspace(snapshot.place.root, cwd, fs && filesOf(fs, cwd, snapshot.realRoot), book.mattersBelow)
}
