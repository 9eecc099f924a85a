/** The text of `.agents/rules.yml` becomes settings. A broken entry is a problem, and the others still count. */
import * as v from 'valibot'
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { message, type Message } from '../../messages/index.ts'
import { readYaml } from '../header/strict.ts'
import { nearMiss } from '../near-miss.ts'
import type { Report } from '../problem.ts'
import { actionNamed } from '../rules/action.ts'
import { readClaims } from '../rules/enforces.ts'
import type { Settings } from './schema.ts'
import { DefaultAction, RuleFolder, RuleSetting, SettingsFile, TAKES } from './validator.ts'

export function parseSettings(fileText: string, report: Report): Settings {
  // YAML allows a lone CR as a line end, but the parser does not.
  const text = fileText.replace(/\r\n?/g, '\n')
  const lineCounter = new LineCounter()
  const { contents, errors } = parseDocument(text, { lineCounter, prettyErrors: false })
  const lineOf = (node: unknown) => lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line
  const settings: Settings = { sources: [], rules: [] }
  const isBlank = (node: unknown) => node === null || (isScalar(node) && node.value === null)
  const refuse = (node: unknown, what: string, takes: Message) =>
    void report('error', lineOf(node), message('valueIgnored', what, takes))
  function read<T>(
    schema: v.GenericSchema<unknown, T>,
    node: unknown,
    what: string,
    takes: Message,
  ): T | undefined {
    const result = v.safeParse(schema, isScalar(node) ? node.value : node)
    return result.success ? result.output : refuse(node, what, takes)
  }

  // Half of a broken file could turn off the wrong rule.
  if (errors[0])
    report('error', lineCounter.linePos(errors[0].pos[0]).line, message('settingsNotYaml', errors[0].message))
  else if (!isMap(contents) && !isBlank(contents))
    report('error', lineOf(contents), message('settingsNoMapping'))
  for (const { key, value } of errors.length === 0 && isMap(contents) ? contents.items : []) {
    const name = String(key)
    if (isBlank(value) && Object.hasOwn(SettingsFile.entries, name)) continue
    if (name === 'action') settings.action = actionNamed(read(DefaultAction, value, name, TAKES.action) ?? '')
    else if (name === 'sources') {
      for (const item of isSeq(value) ? value.items : [value]) {
        const source = read(RuleFolder, item, name, TAKES.sources)
        if (source !== undefined) settings.sources.push(source)
      }
    } else if (name === 'rules') {
      for (const entry of isMap(value) ? value.items : (refuse(value, name, TAKES.rules) ?? [])) {
        const setting = read(RuleSetting, entry.value, String(entry.key), TAKES.rule)
        if (setting !== undefined)
          settings.rules.push({ name: String(entry.key), setting, line: lineOf(entry.key) })
      }
    } else if (name === 'enforces') {
      // It is read as a rule's header would be.
      const written = readYaml(text.slice(key.range[1], value?.range[1]).replace(/^\s*:/, ''), lineOf(key))
      if (written?.type !== 'mapping') refuse(value, name, message('takesClaimsByRule'))
      else
        settings.enforces = written.fields.map((one) => ({
          name: one.key,
          claims: readClaims(one.value, report),
          line: one.line,
        }))
    } else {
      const meant = nearMiss(name, Object.keys(SettingsFile.entries))
      report(
        'error',
        lineOf(key),
        message('unknownSetting', name, meant ? message('didYouMean', meant) : message('settingsKeys')),
      )
    }
  }
  return settings
}
