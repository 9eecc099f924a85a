import { readFile, unlink } from 'node:fs/promises'
import { join } from 'node:path'
import { rulesFolders, writableRulesFolder } from '../../../core/discovery/places.ts'
import { withName } from '../../../core/draft/file.ts'
import type { Draft } from '../../../core/draft/review.ts'
import { parseRule } from '../../../core/rules/parse.ts'
import type { Rule } from '../../../core/rules/rule.ts'
import type { SessionRules } from '../../../core/session-rules.ts'
import { message, WordedError, wordsOfError } from '../../../messages/index.ts'
import { filesOf } from '../../files/file-system.ts'
import type { Invocation } from './invocation.ts'

const MAX_SUFFIX = 1000

export type Save = (draft: Draft) => Promise<{ rule: Rule; text: string }>

/**
 * Gives a function that saves a draft. The folder is checked first, so that one out of reach costs no request to the
 * model.
 */
export async function prepareSave(
  { ctx, shared }: Invocation,
  { snapshot, rules }: SessionRules,
  origin: 'global' | 'project',
): Promise<Save> {
  const fs = ctx.get('fs')
  const folder = rulesFolders(snapshot.place, shared.config, shared.platform).find(
    (candidate) => candidate.origin === origin,
  )
  if (!fs || !folder) throw new WordedError(message('nowhereToSave'))
  const port = filesOf(fs, snapshot.place.root, snapshot.realRoot)
  const refuse = (error: unknown): never => {
    throw new WordedError(message('omfg.cannotWrite', folder.shownAs, wordsOfError(error)), { cause: error })
  }
  if (origin === 'project') await writableRulesFolder(port, snapshot.place.root).catch(refuse)
  const taken = new Set([...rules.map(({ name }) => name), ...shared.config.ttsr.disabledRules])

  const save: Save = async (draft) => {
    // The user asked for this file, so the session's own sandbox, which guards against the model, does not apply.
    const policy = {
      mode: 'workspace-write',
      workspaceRoot: fs.processPath(await fs.resolve(folder.path)),
    } as const
    for (let count = 1; count <= MAX_SUFFIX; count++) {
      const name = count === 1 ? draft.slug : `${draft.slug}-${count}`
      const path = join(folder.path, `${name}.md`)
      if (taken.has(name) || (await port.inspect(path))) continue
      const text = withName(draft.text, name)
      const target = await fs.resolve(path)
      await fs.writeText(target, text, { kind: 'createIfAbsent' }, undefined, policy)
      const { rule } = parseRule(name, text, {
        origin,
        path: `${folder.shownAs}/${name}.md`,
        parser: shared.platform.parser,
      })
      return { rule: { ...rule, file: fs.processPath(target) }, text }
    }
    throw new WordedError(message('omfg.namesTaken', draft.slug))
  }
  return (draft) => save(draft).catch(refuse)
}

/** `ctx.fs` cannot delete, so this is done locally, and only to a file that is still exactly what we wrote. */
export async function removeSaved({ ctx }: Invocation, file: string, text: string) {
  const fs = ctx.get('fs')
  if (fs && !(await fs.lstat(file))) return 'gone'
  const found = await readFile(file, 'utf8').catch(() => undefined)
  if (found !== text) return found === undefined ? 'unreachable' : 'edited'
  await unlink(file)
  return 'removed'
}
