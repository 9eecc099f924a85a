import { compileRules, parseRule } from '../../src/engine.ts'

/** A rule file from header lines, or from an object of keys. */
export function ruleText(header, body = 'Advice.') {
  const lines =
    typeof header === 'string'
      ? [header]
      : Object.entries(header).map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
  return ['---', ...lines, '---', body].join('\n')
}

export const parse = (header, body) => parseRule('r', ruleText(header, body), { path: '.agents/rules/r.md' })

export const compile = (header) => compileRules([parse(header).rule])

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
