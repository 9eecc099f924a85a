/** `forgive`: as `/rules forgive` in dsh, for this project's sessions in other agents. */
import { realpathSync } from 'node:fs'
import { HOOKED_AGENTS } from '../../core/agents/index.ts'
import { forgiveIn } from '../../core/hook-driver/index.ts'
import { nearMiss } from '../../core/near-miss.ts'
import { counted, printable } from '../../core/text.ts'
import { hookSessionsOf, stateStoreIn, withSessionLock } from '../../node/hook-sessions.ts'
import { storeIn } from '../../node/store.ts'
import { print } from '../output.ts'
import { loadRules, openProject, type ProjectOptions } from '../project.ts'
import { readRules, hookSettingOf, storedRules } from './frozen.ts'

export async function forgive(name: string | undefined, options: ProjectOptions): Promise<void> {
  const project = await openProject(options)
  const forgiven: string[][] = []
  const known = new Set((await loadRules(project)).rules.map((rule) => rule.name))
  for (const { agent, folder } of hookSessionsOf(realpathSync.native(project.place.root)))
    await withSessionLock(folder, async () => {
      const frozen = storedRules(storeIn(folder)).rules ?? (await readRules(options))
      for (const rule of frozen.snapshot.rules) known.add(rule.name)
      const rules = await forgiveIn(hookSettingOf(HOOKED_AGENTS[agent], frozen, stateStoreIn(folder)), name)
      if (rules.length > 0) forgiven.push(rules)
    })
  if (name !== undefined && forgiven.length === 0 && !known.has(name)) {
    const meant = nearMiss(name, [...known])
    throw new Error(`no rule is named ${name}.${meant ? ` Did you mean ${meant}?` : ''}`)
  }
  const names = printable([...new Set(forgiven.flat())].join(', '))
  await print([
    forgiven.length > 0
      ? `Forgiven in ${counted(forgiven.length, 'session')}: ${names}`
      : `Nothing is owed${name === undefined ? '' : ` under ${printable(name)}`} in this project's sessions of other agents. In dsh, use /rules forgive.`,
  ])
}
