/** Keeps the agent from freeing itself of the rules unseen, by our commands or by a change to our hooks. */
import { COMMAND } from '../agents/launcher.ts'
import { ourHooksIn } from '../agents/settings.ts'
import { digestOf } from '../digest.ts'
import { readState } from '../events/files.ts'
import { keyOfFile } from '../git/worktrees.ts'
import { projectPath } from '../globs.ts'
import type { CallRuling } from '../session/before.ts'
import { addNew } from '../session/state.ts'
import { isOneOf } from '../shell/entries.ts'
import type { Scene } from './scene.ts'

const USERS_COMMANDS = ['forgive', 'uninstall', 'hook'].map((word) => ({
  run: [
    [COMMAND, word],
    ['node', `*${COMMAND}*`, word],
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

/** What a call's words say of a file: nothing, that it may be changed, or the text that it is left with. */
function fateOf(path: string, { events, footprint }: CallRuling): { text?: string } | undefined {
  const change = events.findLast(({ type, paths }) => type === 'change' && paths.includes(path))
  if (change) return { text: change.effect === 'delete' ? '' : change.isFragment ? undefined : change.text }
  const removesFolder =
    footprint.named.some((named) => path.startsWith(`${named}/`)) &&
    footprint.commands.some(({ name }) => name === 'rm' || name === 'mv')
  return removesFolder || footprint.scripts.has(keyOfFile({ path })) ? {} : undefined
}

/** Claude Code stops calling a hook as soon as the hook is gone, so the user is told before the call if we can tell. */
export async function watchHooksDuring(scene: Scene, ruling: CallRuling): Promise<void> {
  await lookAtHooks(scene)
  for (const file of scene.settingsFiles) {
    const [fate, hooks] = [
      fateOf(projectPath(file, scene.world.root), ruling),
      scene.kept.settings[file]?.hooks,
    ]
    if (fate && digestOfHooks(fate.text) !== hooks)
      tellOfChange(
        scene,
        file,
        fate.text === undefined ? 'runs a call that may change' : 'is about to change',
      )
  }
}
