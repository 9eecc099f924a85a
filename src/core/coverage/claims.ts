/** Follows each rule's `enforces` to the instructions that it quotes. */
import { addTo } from '../groups.ts'
import { type PlainProblem, reasonOf } from '../problem.ts'
import { type Claim, type Rule, RULE_EXTENSION } from '../rules/rule.ts'
import type { SessionRules } from '../session-rules.ts'
import { SETTINGS_FILE } from '../settings/schema.ts'
import { clip } from '../text.ts'
import { meantBy } from './document.ts'
import type { Instruction } from './passages.ts'
import type { Shelf } from './shelf.ts'

/** The instructions, or else what is wrong. */
async function quotedIn(
  shelf: Shelf,
  path: string,
  says: string,
): Promise<Instruction[] | string | undefined> {
  const document = await shelf.open(path).catch(reasonOf)
  if (typeof document === 'string') return `enforces names ${path}, which cannot be read: ${document}.`
  if (!document) return undefined
  const quotation = `"${clip(says.replace(/\s+/g, ' '), 80)}"`
  const places = await document.placesOf(says)
  if (places.length === 0) {
    // Another kind of file, such as .env, may hold secrets.
    const nearest =
      document.isQuotable && RULE_EXTENSION.test(document.path) ? document.nearestTo(says) : undefined
    const hint = nearest ? ` The nearest is line ${nearest.line}: "${clip(nearest.text, 200)}".` : ''
    return `${path} no longer says ${quotation}.${hint} Quote what it says now, or remove the rule.`
  }
  const [meant, count] = [meantBy(says, places), new Set(places.flat()).size]
  return meant.length > 0 || count === 0
    ? meant
    : `${quotation} is in ${count} instructions of ${path}, so it counts for none. Quote more of the one that is meant.`
}

async function quotedBy(
  { file, says }: Claim,
  { inPackage }: Rule,
  shelf: Shelf,
): Promise<Instruction[] | string> {
  const path = file.replaceAll('\\', '/')
  const own = inPackage && (await quotedIn(shelf, `${inPackage.folder}/${path}`, says))
  if (Array.isArray(own)) return own
  const fromRoot = await quotedIn(shelf, path, says)
  if (Array.isArray(fromRoot)) return fromRoot
  return (
    own ?? fromRoot ?? `enforces names ${file}, which does not exist. Give its path from the project root.`
  )
}

export async function followClaims(
  { rules, snapshot }: Pick<SessionRules, 'rules' | 'snapshot'>,
  shelf: Shelf,
): Promise<{ claimants: Map<Instruction, Rule[]>; problems: PlainProblem[] }> {
  const claimants = new Map<Instruction, Rule[]>()
  const problems: PlainProblem[] = []
  const warn = (path: string, line: number, message: string) =>
    problems.push({ severity: 'warning', path, line, message })
  /** `path` is the file to blame, if any. */
  async function follow(rule: Rule, claims: Claim[], path?: string): Promise<void> {
    for (const claim of claims) {
      const quoted = await quotedBy(claim, rule, shelf)
      if (typeof quoted !== 'string') for (const instruction of quoted) addTo(claimants, instruction, rule)
      else if (path) warn(path, claim.line, quoted)
    }
  }
  // A global rule meets many projects, and most will not have its words.
  for (const rule of rules)
    await follow(rule, rule.enforces ?? [], rule.origin === 'global' ? undefined : rule.path)
  for (const { name, claims, line } of snapshot.settings.enforces ?? []) {
    const rule = rules.find((one) => one.name === name)
    if (rule) await follow(rule, claims, SETTINGS_FILE)
    else
      warn(
        SETTINGS_FILE,
        line,
        `No rule is named ${name}. Under enforces, each key is a name that \`list\` shows.`,
      )
  }
  return { claimants, problems }
}
