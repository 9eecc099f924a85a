import * as v from 'valibot'
import { inEnglish } from '../messages/index.ts'
import { isUserPath } from './discovery/places.ts'
import { isDialect, OTHER_TOOLS } from './discovery/sources.ts'
import { nearMiss } from './near-miss.ts'
import { INTERRUPT_MODES, REPEAT_MODES } from './rules/rule.ts'
import { RuleSetting, TAKES } from './settings/validator.ts'

const choice = <const T extends string>(...choices: T[]) =>
  v.picklist(choices, `one of ${choices.join(', ')}`)

const text = (takes: string, accepts: (value: string) => boolean) =>
  v.pipe(v.string(takes), v.check(accepts, takes))

const number = (takes: string, accepts: (value: number) => boolean) =>
  v.pipe(v.number(takes), v.check(accepts, takes))

const flag = () => v.boolean('true or false')

const count = () => number('a whole number, 0 or more', (value) => Number.isInteger(value) && value >= 0)

/** A mapping that refuses unknown keys. Its message for one lists the keys that exist. */
const section = <T extends v.ObjectEntries>(entries: T) =>
  v.pipe(
    v.custom<object>((input) => !Array.isArray(input), 'a mapping of keys to values'),
    v.strictObject(entries, (issue) =>
      issue.expected === 'never' ? Object.keys(entries).join(', ') : 'a mapping of keys to values',
    ),
  )

const TOOL_NAMES = Object.keys(OTHER_TOOLS)

/** A folder whose name is near that of a later tool has been valid, and has to stay so. */
const FIRST_TOOL_NAMES = ['omp', 'claude', 'cursor', 'windsurf', 'copilot', 'cline']

/** A misspelt tool would otherwise be a folder that is silently never there. */
const isSource = (entry: string): boolean =>
  isDialect(entry) ||
  isUserPath(entry) ||
  (/^[^\s~]/.test(entry) &&
    !entry.split(/[/\\]/).includes('..') &&
    (/[/\\.]/.test(entry) || !nearMiss(entry, FIRST_TOOL_NAMES)))

export const HOOK_METHODS = {
  'chat.message': 'onChatMessage',
  'tool.execute.before': 'onToolBefore',
  'tool.execute.after': 'onToolAfter',
  'system.transform': 'onSystemTransform',
  event: 'onEvent',
} as const

export type PluginHookEvent = keyof typeof HOOK_METHODS

const isFilled = (value: string): boolean => value.trim() !== ''

const hook = section({
  name: text('a name', isFilled),
  description: v.optional(v.string('text')),
  events: v.array(choice(...(Object.keys(HOOK_METHODS) as PluginHookEvent[])), 'a list of events'),
  module: text('a path: absolute, from ~/, or relative to agentsHome', isFilled),
  filter: v.optional(
    section({
      tools: v.optional(v.array(v.string("a tool's name"), 'a list of tool names')),
      eventTypes: v.optional(v.array(v.string("an event's type"), 'a list of event types')),
    }),
  ),
  priority: v.optional(number('a finite number', Number.isFinite), 50),
  phase: v.optional(choice('before', 'after'), 'after'),
  config: v.optional(v.unknown()),
})

export type HookConfig = v.InferOutput<typeof hook>

const hookList = v.pipe(
  v.array(hook, 'a list of hooks'),
  v.check(
    (hooks) => new Set(hooks.map(({ name }) => name)).size === hooks.length,
    'hooks whose names differ',
  ),
)

const schema = section({
  mode: v.optional(choice('context', 'system-prompt'), 'context'),
  agentsHome: v.optional(text('an absolute path, or one that starts with ~/', isUserPath)),
  projectRootMarkers: v.optional(
    v.array(
      text('a file or folder name without / or \\', (name) => !/^\s*$|^\.\.?$|[/\\]/.test(name)),
      'a list of file or folder names',
    ),
    ['.git'],
  ),
  maxBytes: v.optional(number('a finite number of bytes', Number.isFinite), 65_536),
  maxFileBytes: v.optional(
    number('a finite number of bytes, 1 or more', (bytes) => Number.isFinite(bytes) && bytes >= 1),
    262_144,
  ),
  frontmatter: v.optional(choice('interpret', 'ignore'), 'interpret'),
  sources: v.optional(
    v.array(
      text(
        `one of ${TOOL_NAMES.join(', ')}, or a folder: absolute, from ~/, or below the project root`,
        isSource,
      ),
      'a list of tool names and folders',
    ),
    [],
  ),
  nested: v.optional(flag(), true),
  rules: v.nullish(
    v.pipe(
      v.custom<object>((input) => !Array.isArray(input), inEnglish(TAKES.rules)),
      v.record(v.string(), RuleSetting, inEnglish(TAKES.rules)),
    ),
    {},
  ),
  ttsr: v.nullish(
    section({
      enabled: v.optional(flag(), true),
      interruptMode: v.optional(choice(...INTERRUPT_MODES), 'always'),
      contextMode: v.optional(choice('discard', 'keep'), 'discard'),
      repeatMode: v.optional(choice(...REPEAT_MODES)),
      repeatGap: v.optional(count(), 10),
      maxInterrupts: v.optional(count(), 3),
      builtinRules: v.optional(flag(), true),
      disabledRules: v.optional(v.array(v.string("a rule's name"), 'a list of rule names'), []),
    }),
    {},
  ),
  judge: v.nullish(
    section({
      enabled: v.optional(flag(), true),
      provider: v.optional(text("a provider's name", isFilled)),
      model: v.optional(text("a model's name", isFilled)),
      maxPerTurn: v.optional(count(), 20),
    }),
    {},
  ),
  hooks: v.nullish(section({ custom: v.optional(hookList, []) }), {}),
})

export type Config = v.InferOutput<typeof schema>

export const defaultConfig = (): Config => v.parse(schema, {})

function explain(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue) ?? 'config'
  if (issue.type === 'strict_object' && issue.input === undefined) return `${key} is missing`
  return issue.expected === 'never'
    ? `unknown key ${key}: the keys are ${issue.message}`
    : `${key} takes ${issue.message}, not ${typeof issue.input === 'object' ? JSON.stringify(issue.input) : issue.received}`
}

/** A Standard Schema. Cordis cannot print valibot's paths, so each message names its key itself. */
export const Config = {
  '~standard': {
    version: 1 as const,
    vendor: 'dsh-agents-rules',
    validate(input: unknown): { value: Config } | { issues: { message: string }[] } {
      const result = v.safeParse(schema, input ?? {}, { abortPipeEarly: true })
      return result.success
        ? { value: result.output }
        : { issues: result.issues.map((issue) => ({ message: explain(issue) })) }
    },
  },
}
