/** The validator of `.agents/rules.yml`. The build makes its JSON Schema from this. */
import * as v from 'valibot'
import { OTHER_TOOLS } from '../discovery/sources.ts'
import { ACTIONS } from '../rules/rule.ts'

export const RULES_TAKE = "a mapping from rules' names to off or an action"

const WORDS = [...ACTIONS, 'warn'] as const
const TOOLS = Object.keys(OTHER_TOOLS)

export const DefaultAction = v.picklist(WORDS, `one of ${ACTIONS.join(', ')}`)
/** Older YAML reads `off` as false. */
export const RuleSetting = v.union(
  [v.picklist(['off', ...WORDS]), v.literal(false)],
  `off, or one of ${ACTIONS.join(', ')}`,
)
export type RuleSetting = v.InferOutput<typeof RuleSetting>

const INSIDE = `one of ${TOOLS.join(', ')}, or a folder inside the project`
export const RuleFolder = v.union(
  [
    v.picklist(TOOLS),
    v.pipe(v.string(), v.regex(/^(?![/\\~]|[A-Za-z]:|(?:.*[/\\])?\.\.(?:[/\\]|$)).+$/, INSIDE)),
  ],
  INSIDE,
)

const Claim = v.strictObject({ file: v.string(), says: v.string() })

export const SettingsFile = v.strictObject({
  sources: v.optional(
    v.pipe(
      v.array(RuleFolder),
      v.description('More places to read rules from: other tools, and folders inside the project.'),
    ),
  ),
  action: v.optional(
    v.pipe(DefaultAction, v.description("The action of this project's rules that name none.")),
  ),
  rules: v.optional(
    v.pipe(v.record(v.string(), RuleSetting), v.description("By a rule's name: off, or an action.")),
  ),
  enforces: v.optional(
    v.pipe(
      v.record(v.string(), v.union([Claim, v.array(Claim)])),
      v.description("By a built-in rule's name: the instructions that it stands for."),
    ),
  ),
})
