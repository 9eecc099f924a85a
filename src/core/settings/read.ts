/** Reads a project's `.agents/rules.yml`. It is data only. A broken entry is a problem, and the others still count. */
import { join } from 'node:path'
import * as v from 'valibot'
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { contains } from '../discovery/places.ts'
import type { FileSystemPort } from '../discovery/port.ts'
import type { Word } from '../header/header.ts'
import { nearMiss } from '../near-miss.ts'
import { type Problem, reasonOf, type Report, reportTo } from '../problem.ts'
import { actionNamed } from '../rules/action.ts'
import { decodeRuleFile } from '../rules/decode.ts'
import type { Action } from '../rules/rule.ts'
import { DefaultAction, RULES_TAKE, RuleSetting, SETTINGS_FILE, SettingsFile, Source } from './schema.ts'

const MAX_BYTES = 256 * 1024

export interface Settings {
  sources: Word[]
  action?: Action
  rules: { name: string; setting: RuleSetting; line: number }[]
}

export const NO_SETTINGS: Settings = { sources: [], rules: [] }

export function parseSettings(text: string, report: Report): Settings {
  const lineCounter = new LineCounter()
  const { contents, errors } = parseDocument(text, { lineCounter, prettyErrors: false })
  const lineOf = (node: unknown) => lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line
  const settings: Settings = { sources: [], rules: [] }
  const isBlank = (node: unknown) => node === null || (isScalar(node) && node.value === null)
  const refuse = (node: unknown, what: string, takes: string) =>
    void report('error', lineOf(node), `${what} takes ${takes}, so this is ignored.`)
  function read<T>(schema: v.GenericSchema<unknown, T>, node: unknown, what: string): T | undefined {
    const result = v.safeParse(schema, isScalar(node) ? node.value : node)
    return result.success ? result.output : refuse(node, what, result.issues[0].message)
  }

  // Half of a broken file could turn off the wrong rule.
  if (errors[0])
    report(
      'error',
      lineCounter.linePos(errors[0].pos[0]).line,
      `This file is ignored, as it is not valid YAML: ${errors[0].message}.`,
    )
  else if (!isMap(contents) && !isBlank(contents))
    refuse(contents, 'This file', 'the keys sources, action and rules')
  for (const { key, value } of errors.length === 0 && isMap(contents) ? contents.items : []) {
    const name = String(key)
    if (isBlank(value) && Object.hasOwn(SettingsFile.entries, name)) continue
    if (name === 'action') settings.action = actionNamed(read(DefaultAction, value, name) ?? '')
    else if (name === 'sources') {
      for (const item of isSeq(value) ? value.items : [value]) {
        const source = read(Source, item, name)
        if (source !== undefined) settings.sources.push({ text: source, line: lineOf(item) })
      }
    } else if (name === 'rules') {
      for (const entry of isMap(value) ? value.items : (refuse(value, name, RULES_TAKE) ?? [])) {
        const setting = read(RuleSetting, entry.value, String(entry.key))
        if (setting !== undefined)
          settings.rules.push({ name: String(entry.key), setting, line: lineOf(entry.key) })
      }
    } else {
      const meant = nearMiss(name, Object.keys(SettingsFile.entries))
      report(
        'error',
        lineOf(key),
        `The key ${name} is ignored. ${meant ? `Did you mean ${meant}?` : 'The keys are sources, action and rules.'}`,
      )
    }
  }
  return settings
}

export async function readSettings(
  port: FileSystemPort,
  root: string,
  realRoot: string,
  problems: Problem[],
): Promise<Settings> {
  const [report, path] = [reportTo(problems, SETTINGS_FILE), join(root, SETTINGS_FILE)]
  try {
    const entry = await port.inspect(path)
    if (!entry) {
      if (await port.exists(path)) throw new Error('it is a link that leads nowhere')
      if (await port.exists(path.replace(/yml$/, 'yaml')))
        reportTo(problems, '.agents/rules.yaml')('error', 1, 'This file is not read. Name it rules.yml.')
      return NO_SETTINGS
    }
    // A problem quotes keys, so a link must not show us a file that is not meant for this.
    if (!contains(realRoot, entry.realPath) || !/\.ya?ml$/.test(entry.realPath))
      throw new Error('it is a link, and not to a YAML file inside the project')
    if (entry.type !== 'file' || (entry.size ?? 0) > MAX_BYTES)
      throw new Error('it is no file of at most 256 KB')
    return parseSettings(decodeRuleFile(await port.read(entry, MAX_BYTES), report) ?? '', report)
  } catch (error) {
    report('error', 1, `Skipped: ${reasonOf(error)}.`)
    return NO_SETTINGS
  }
}
