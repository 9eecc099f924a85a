/** Puts our hooks into the text of a settings file, and takes them out. `undefined` stands for no file. */
import { isDeepStrictEqual } from 'node:util'
import type { Node, ParseError } from 'jsonc-parser'
import type { AgentName } from '../../core/agents/hooked.ts'
import {
  AGENT_SETTINGS,
  handlersFor,
  handlersIn,
  jsonc,
  type PlacedHandler,
  type InstallScope,
  settingsIn,
} from '../../core/agents/settings.ts'
import { lineAt, withoutBom } from '../../core/text.ts'
import { asArguments } from '../../core/tools/tool.ts'
import { append, remove, replace } from './json-text.ts'

/** Gemini CLI allows these keys among the events. */
const NOT_EVENTS = ['enabled', 'disabled', 'notifications']

/** Throws, with the line and the cause, unless the text is blank or has settings that we can edit. */
export function checkShape(written: string, file: string): void {
  const text = withoutBom(written)
  if (text.trim() === '') return
  function refuse(offset: number, cause: string): never {
    throw new Error(`${file}:${lineAt(text, offset)}: ${cause}`)
  }
  function membersOf(node: Node, type: 'object' | 'array', name: string): Node[] {
    if (node.type !== type)
      refuse(node.offset, `${name} must be ${type === 'array' ? 'a list' : 'an object'}`)
    return node.children!
  }
  function entriesOf(node: Node, name: string, only?: string): Map<string, Node> {
    const entries = new Map<string, Node>()
    for (const { children, offset } of membersOf(node, 'object', name)) {
      const key = String(children![0]!.value)
      if (entries.has(key)) refuse(offset, `"${key}" is there twice`)
      if (key === (only ?? key)) entries.set(key, children![1]!)
    }
    return entries
  }

  const errors: ParseError[] = []
  const root = jsonc().parseTree(text, errors)
  for (const { error, offset } of errors) {
    const cause = jsonc()
      .printParseErrorCode(error)
      .replace(/\B[A-Z]/g, ' $&')
    refuse(offset, `this is not valid JSON (${cause.toLowerCase()})`)
  }
  const hooks = entriesOf(root!, 'the settings', 'hooks').get('hooks')
  for (const [event, groups] of hooks ? entriesOf(hooks, '"hooks"') : []) {
    if (NOT_EVENTS.includes(event)) continue
    for (const group of membersOf(groups, 'array', `"${event}"`)) {
      const handlers = entriesOf(group, `each entry of "${event}"`).get('hooks')
      if (handlers) membersOf(handlers, 'array', `"hooks" in "${event}"`)
    }
  }
}

const pathOf = ({ event, at }: PlacedHandler) => ['hooks', event, at[0], 'hooks', at[1]]

const groupsFor = (agent: AgentName, scope: InstallScope) =>
  Object.fromEntries(Object.entries(handlersFor(agent, scope)).map(([event, hooks]) => [event, [{ hooks }]]))

/** Removes a handler, and its group if that held no other. */
function without(text: string, agent: AgentName, placed: PlacedHandler): string {
  const inEvent = handlersIn(settingsIn(text)).filter(({ event }) => event === placed.event)
  const isLast = inEvent.filter(({ at }) => at[0] === placed.at[0]).length === 1
  // The emptied group stays where it keeps other people's hooks at the indexes that they are trusted at.
  const holdsPlace =
    AGENT_SETTINGS[agent].trustsByPosition && inEvent.some((one) => !one.agent && one.at[0] > placed.at[0])
  return isLast && !holdsPlace ? remove(text, pathOf(placed).slice(0, 3)) : remove(text, pathOf(placed), 4)
}

/** The text after one more step towards holding just the handlers that `install` writes. */
function nextStep(text: string, agent: AgentName, scope: InstallScope): string | undefined {
  const [settings, wanted] = [settingsIn(text), handlersFor(agent, scope)]
  const all = handlersIn(settings)
  const ours = all.filter((placed) => placed.agent === agent)
  if (!settings.hooks) return append(text, [], groupsFor(agent, scope), 'hooks')
  for (const [event, hooks] of Object.entries(wanted)) {
    if (!asArguments(settings.hooks)[event]) return append(text, ['hooks'], [{ hooks }], event)
    const isShared = ({ at }: PlacedHandler) =>
      all.some((one) => one.event === event && one.at[0] === at[0] && one.agent !== agent)
    const here = ours.filter((placed) => placed.event === event)
    const narrowed = here.find((placed) => placed.matcher && !isShared(placed))
    if (narrowed) return remove(text, [...pathOf(narrowed).slice(0, 3), 'matcher'])
    const usable = here.filter(({ matcher }) => !matcher)
    if (usable.length === 0) return append(text, ['hooks', event], { hooks })
    for (const [index, handler] of hooks.entries()) {
      const placed = usable[index]
      if (!placed) return append(text, pathOf(usable.at(-1)!).slice(0, -1), handler)
      // jsonc-parser may give objects that have no prototype.
      if (!isDeepStrictEqual({ ...placed.handler }, handler)) return replace(text, pathOf(placed), handler)
    }
    const extra = here.findLast((placed) => !usable.slice(0, hooks.length).includes(placed))
    if (extra) return without(text, agent, extra)
  }
  const stale = ours.findLast(({ event }) => !Object.hasOwn(wanted, event))
  return stale && without(text, agent, stale)
}

export function withOurHooks(written: string | undefined, agent: AgentName, scope: InstallScope): string {
  let text = withoutBom(written ?? '')
  const bom = written === undefined || written === text ? '' : '\uFEFF'
  // Only a file that we made ends in a line break, by which `withoutOurHooks` tells it from one that was blank.
  if (text.trim() === '')
    text += JSON.stringify({ hooks: groupsFor(agent, scope) }, null, 2) + (written === undefined ? '\n' : '')
  for (let next; (next = nextStep(text, agent, scope));) text = next
  return bom + text
}

export function withoutOurHooks(written: string | undefined, agent: AgentName): string | undefined {
  if (written === undefined) return undefined
  let text = withoutBom(written)
  const bom = written === text ? '' : '\uFEFF'
  const isMadeByUs = /^\{[^]*\}\r?\n$/.test(written)
  for (let last; (last = handlersIn(settingsIn(text)).findLast((placed) => placed.agent === agent));)
    text = without(text, agent, last)
  return isMadeByUs && text.trim() === '' ? undefined : bom + text
}
