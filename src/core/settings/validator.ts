/** The validator of `.agents/rules.yml`. The build makes its JSON Schema from this. */
import * as v from 'valibot'
import { inEnglish, message } from '../../messages/index.ts'
import { OTHER_TOOLS } from '../discovery/sources.ts'
import { ACTIONS } from '../rules/rule.ts'

const WORDS = [...ACTIONS, 'warn'] as const
const TOOLS = Object.keys(OTHER_TOOLS)

const AN_ACTION = message('takesOneOf', [...ACTIONS])

/** What each key takes, for the problem with any other value. */
export const TAKES = {
  action: AN_ACTION,
  rules: message('takesSettingsByRule'),
  rule: message('takesOffOr', AN_ACTION),
  sources: message('takesFolderOr', message('takesOneOf', TOOLS)),
}

export const DefaultAction = v.picklist(WORDS)
/** Older YAML reads `off` as false. */
export const RuleSetting = v.union([v.picklist(['off', ...WORDS]), v.literal(false)], inEnglish(TAKES.rule))
export type RuleSetting = v.InferOutput<typeof RuleSetting>

export const RuleFolder = v.union([
  v.picklist(TOOLS),
  v.pipe(v.string(), v.regex(/^(?![/\\~]|[A-Za-z]:|(?:.*[/\\])?\.\.(?:[/\\]|$)).+$/)),
])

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
