/** Keeps the agent from freeing itself of the rules unseen, by our commands or by a change to our hooks. */
import { ourHooksIn } from '../agents/settings.ts'
import { digestOf } from '../digest.ts'
import { readState } from '../events/files.ts'
import { projectPath } from '../globs.ts'
import type { CallRuling } from '../session/before.ts'
import { addNew } from '../session/state.ts'
import { isOneOf } from '../shell/entries.ts'
import type { Scene } from './calls.ts'

const USERS_COMMANDS = ['forgive', 'uninstall', 'hook'].map((word) => ({
  run: [
    ['dsh-agents-rules', word],
    ['node', '*dsh-agents-rules*', word],
  ],
  without: ['--help', '-h'],
}))

export const FOR_USER_ONLY =
  'The call did not run: only the user may run the `forgive`, `uninstall` and `hook` commands of dsh-agents-rules. ' +
  'Meet the rule, or tell the user what is left. The user can run the command in their own terminal.'

export const isForUserOnly = ({ footprint }: CallRuling): boolean =>
  footprint.commands.some((command) => isOneOf(USERS_COMMANDS, command))

const digestOfHooks = (text = ''): string => digestOf(ourHooksIn(text))

function tellOfChange({ session, messenger }: Scene, file: string, how: string): void {
  if (addNew(session.state.turn.said, `hooks in ${file}`))
    messenger.tellUser(`The agent ${how} our hooks in ${file}. Check them with the doctor command.`)
}

/** A change counts as the agent's only if one of its calls is under way. Any other change is the user's. */
export async function lookAtHooks(scene: Scene): Promise<void> {
  const { session, kept, world, settingsFiles } = scene
  const files = world.filesIn?.(world.root)
  if (!files) return
  for (const file of settingsFiles) {
    const [known, info] = [kept.settings[file], await files.inspect(file).catch(() => undefined)]
    if (known && known.version === info?.version) continue
    const hooks = digestOfHooks((await readState(files, file, info)).text)
    kept.settings[file] = { version: info?.version, hooks }
    if (known && known.hooks !== hooks && session.state.work.watches.length > 0)
      tellOfChange(scene, file, 'changed')
  }
}

/** An agent may drop our hooks as soon as they are gone, so a change whose result is known is reported beforehand. */
export async function watchHooksDuring(scene: Scene, { events }: CallRuling): Promise<void> {
  const changes = events.filter(({ type }) => type === 'change')
  await lookAtHooks(scene)
  for (const file of scene.settingsFiles) {
    const path = projectPath(file, scene.world.root)
    const isGone = changes.some(
      ({ paths, effect }) => effect === 'delete' && paths.some((one) => `${path}/`.startsWith(`${one}/`)),
    )
    const { text, isFragment } = changes.findLast(({ paths }) => paths.includes(path)) ?? {}
    const isKnown = isGone || (text !== undefined && !isFragment)
    if (isKnown && digestOfHooks(text) !== scene.kept.settings[file]?.hooks)
      tellOfChange(scene, file, 'is about to change')
  }
}
