import type { ReportPart } from '../../../contract.ts'
import { SOURCES } from '../../../core/events/event.ts'
import { runTrial, trialParts } from '../../../core/report/trial.ts'
import { message, WordedError } from '../../../messages/index.ts'
import { cwdOf } from '../../compat/folders.ts'
import { currentGuard, type Invocation } from './invocation.ts'

const SYNOPSIS = '/rules test [-p PATH] [--tool NAME] [--source text|thinking|tool] [-v] TEXT'
const FLAG = String.raw`(?:(-v)|(-p|--path|--tool|--source)[=\s]+(?:"([^"]*)"|'([^']*)'|(\S+)))`
const LEADING_FLAG = new RegExp(String.raw`^${FLAG}(?:\s+|$)`)
const TRAILING_FLAG = new RegExp(String.raw`\s${FLAG}$`)

/** The text is taken as typed, since a chat box has no shell quoting to undo. Flags go before it or, if none do, after it. */
function readTestInput(input: string): { flags: Map<string, string>; text: string } {
  const flags = new Map<string, string>()
  const pattern = LEADING_FLAG.test(input) ? LEADING_FLAG : TRAILING_FLAG
  let text = input
  // Alone at the end, -v is more likely a command's own.
  const isCommandsOwn = pattern === TRAILING_FLAG && !pattern.exec(input.replace(/\s+-v$/, ''))
  for (let flag; !isCommandsOwn && (flag = pattern.exec(text)); text = text.replace(pattern, '').trimEnd())
    flags.set(flag[1] ?? (flag[2] === '-p' ? '--path' : (flag[2] ?? '')), flag[3] ?? flag[4] ?? flag[5] ?? '')
  return { flags, text: /^(['"])((?:(?!\1)[^])*)\1$/.exec(text)?.[2] ?? text }
}

/** `/rules test TEXT` */
export async function test(invocation: Invocation): Promise<ReportPart[]> {
  const { shared, agent } = invocation
  const { flags, text } = readTestInput(invocation.input)
  const [path, tool] = [flags.get('--path'), flags.get('--tool')]
  const named = flags.get('--source') ?? ((path ?? tool) === undefined ? 'text' : 'tool')
  const source = SOURCES.find((known) => known === named)
  if (text === '' || !source) throw new WordedError(message('test.usage', SYNOPSIS))

  const sample = { source, tool, paths: path === undefined ? [] : [path], text }
  const trial = await runTrial((await currentGuard(invocation)).session, sample, cwdOf(agent))
  const names = trial.fired.map(({ rule }) => rule.name)
  const summary = names.length > 0 ? message('test.fires', names) : message('test.firesNothing')
  return trialParts(trial, shared.config, flags.has('-v'), summary)
}
