import { compileRules, parseRule } from '../../src/engine.ts'
import { ruleText } from './rule-text.js'

export { ruleText }

export const parse = (header, body) => parseRule('r', ruleText(header, body), { path: '.agents/rules/r.md' })

export const compile = (...headers) => compileRules(headers.map((header) => parse(header).rule))

/** Feeds a watcher one code unit at a time. `at` is how many it had taken at the first match, or 'end'. */
export async function feed(watcher, text) {
  for (let at = 0; at < text.length; at++) {
    const [match] = watcher.push(text[at])
    if (match) return { ...match, at: at + 1 }
  }
  const [match] = await watcher.end()
  return match && { ...match, at: 'end' }
}

export const watchText = (header, text, target = { source: 'text' }) =>
  feed(compile(header).watch(target), text)

export const watchCall = (header, tool, args) =>
  feed(compile(header).watchCall(tool), typeof args === 'string' ? args : JSON.stringify(args))
