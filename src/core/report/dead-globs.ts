/** What `check` can tell only with the project's files in view. */
import { kindOf } from '../conditions/index.ts'
import { Globs } from '../globs.ts'
import { coversFolder, cwd } from '../limits/cwd.ts'
import { limitOf } from '../limits/kind.ts'
import { nearMiss } from '../near-miss.ts'
import { lazily } from '../on-demand.ts'
import type { PlainProblem } from '../problem.ts'
import type { Rule, EnforcedRule } from '../rules/rule.ts'

/** A glob that matches nothing may be for files to come, so it is reported only if we can see what was meant. */
function whatWasMeant(glob: string, files: string[]): string | undefined {
  const plain = glob.replace(/^\.?\//, '')
  if (
    files.some((file) => file.startsWith(`${plain}/`) || (!glob.includes('/') && file.includes(`/${plain}/`)))
  )
    return `${glob}/**`
  if (/^\.\w+$/.test(glob) && files.some((file) => file.endsWith(glob))) return `*${glob}`
  const names = plain.split('/')
  for (const [depth, name] of names.slice(0, -1).entries()) {
    if (/[*?[{(]/.test(name)) break
    const above = names
      .slice(0, depth)
      .map((one) => `${one}/`)
      .join('')
    const siblings = new Set(
      files.flatMap((file) =>
        file.startsWith(above) ? (/^[^/]+(?=\/)/.exec(file.slice(above.length)) ?? []) : [],
      ),
    )
    if (siblings.has(name)) continue
    const meant = nearMiss(name, [...siblings])
    return meant && names.with(depth, meant).join('/')
  }
  return undefined
}

/** A `requireRead` is quiet while its file is missing, so a slip in that file's name would go unnoticed. */
export function missingReads(
  rules: EnforcedRule[],
  files: string[],
  exists: (path: string) => boolean,
): PlainProblem[] {
  const globs = new Globs()
  return rules.flatMap(({ path, stream }) =>
    stream.conditions.flatMap((condition): PlainProblem[] => {
      const wanted = kindOf(condition).wantsRead?.(condition)
      if (!wanted || wanted.some(exists) || files.some((file) => globs.cover(wanted, file))) return []
      const message = `No file of the project matches ${condition.text}, so the rule does nothing.`
      return [{ severity: 'warning', path, line: condition.line, message }]
    }),
  )
}

export function missingFolders(rules: EnforcedRule[], files: string[]): PlainProblem[] {
  const globs = new Globs()
  const folders = lazily(
    () =>
      new Set([
        '',
        ...files.flatMap((file) => Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index))),
      ]),
  )
  return rules.flatMap((rule): PlainProblem[] => {
    const wanted = limitOf(rule, cwd)
    if (!wanted || [...folders()].some((folder) => coversFolder(wanted, folder, globs))) return []
    const message = `No folder of the project matches cwd: ${wanted.join(', ')}. It is taken from the root, which is ".".`
    return [{ severity: 'warning', path: rule.path, line: rule.stream.conditions[0]?.line ?? 1, message }]
  })
}

/**
 * Warns of globs that match no file and look mistyped. `files` are from the project root, and `rules` are as they
 * were read.
 */
export function deadGlobs(rules: Rule[], files: string[]): PlainProblem[] {
  const globs = new Globs()
  return rules
    .filter(({ origin, kind }) => origin === 'project' && (kind === 'path' || kind === 'stream'))
    .flatMap(({ path, globs: written, globsLine: line = 1, inPackage }) => {
      const start = inPackage ? `${inPackage.folder}/` : ''
      const own =
        written.length === 0
          ? []
          : files.filter((file) => file.startsWith(start)).map((file) => file.slice(start.length))
      return written.flatMap((entry): PlainProblem[] => {
        const glob = entry.replace(/^!/, '')
        const meant = own.some((file) => globs.cover([glob], file))
          ? undefined
          : start && glob.startsWith(start)
            ? glob.slice(start.length)
            : whatWasMeant(glob, own)
        const message = `The glob "${glob}" matches no file of the project. Did you mean ${meant}?`
        return meant ? [{ severity: 'warning', path, line, message }] : []
      })
    })
}
