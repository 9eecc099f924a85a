import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { conditionOf } from './cli-output.js'

/** Goes through the checkout's `exports`, as a program that depends on it does. */
const load = (checkout, specifier) =>
  import(pathToFileURL(createRequire(join(checkout, 'package.json')).resolve(specifier)).href)

export async function observeExports(checkout, specifier) {
  const entries = Object.entries(await load(checkout, specifier))
  return {
    exportedNames: entries.map(([name, value]) => ({
      name,
      type: typeof value,
      ...(typeof value === 'string' && { value }),
    })),
  }
}

export async function observeConfig(checkout, config) {
  const { Config } = await load(checkout, 'dsh-agents-rules')
  const { value, issues } = await Config['~standard'].validate(config)
  return { accepted: issues === undefined, value }
}

/** Parses one rule, and feeds `pieces` to a watcher of `target`, or of a raw `call` of that tool. */
export async function observeEngine(checkout, { text, target, call, pieces }) {
  const { compileRules, parseRule } = await load(checkout, 'dsh-agents-rules/engine')
  const { rule, problems } = parseRule('sample', text, { path: 'rules/sample.md' })
  const compiled = compileRules([rule], { root: checkout })
  const watcher = call ? compiled.watchCall(call) : compiled.watch(target)
  const matches = [...pieces.flatMap((piece) => watcher.push(piece)), ...(await watcher.end())]
  const { name, kind, path, body, description } = rule
  return {
    rule: { name, kind, path, body, description },
    // A field that must stay absent needs a value of its own, since new fields are allowed.
    matches: matches.map((match) => ({
      ...match,
      condition: conditionOf(match.condition),
      isQuoted: match.text !== undefined,
    })),
    problems: [...problems, ...watcher.problems].map((problem) => ({
      ...problem,
      message: typeof problem.message,
    })),
  }
}
