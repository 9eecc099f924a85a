import { message } from '../../messages/index.ts'
import type { Header } from '../header/header.ts'
import { type Action, ACTIONS, INTERRUPT_MODES, REPEAT_MODES, type Stream } from './rule.ts'

export function actionNamed(word: string): Action | undefined {
  const name = word.toLowerCase()
  return name === 'warn' ? 'remind' : ACTIONS.find((action) => action === name)
}

/** `action`, and the two older keys that it stands for. Where they contradict it, it wins. */
export function readAction(
  header: Header,
  byDefault?: Action,
): Pick<Stream, 'action' | 'interruptMode' | 'repeatMode'> {
  const action = header.read('action', message('takesOneOf', [...ACTIONS]), actionNamed, 'warning')
  const interruptMode = header.choice('interruptMode', INTERRUPT_MODES)
  const repeatMode = header.choice('repeatMode', REPEAT_MODES)
  if (!action)
    return {
      action: interruptMode || (repeatMode && byDefault === 'block') ? undefined : byDefault,
      interruptMode,
      repeatMode,
    }

  const check = (key: string, given: string | undefined, meant: string): void => {
    if (given === undefined || given === meant) return
    const words = message('contradictsAction', key, given, action)
    header.report('warning', header.lineOf(key) ?? 1, words)
  }
  check('interruptMode', interruptMode, action === 'remind' ? 'never' : 'always')
  if (action === 'remind' || action === 'interrupt') return { action, repeatMode }
  check('repeatMode', repeatMode, 'always')
  return { action }
}
