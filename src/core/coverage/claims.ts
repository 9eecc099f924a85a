/** Follows each rule's `enforces` to the instructions that it quotes. */
import { message, type Message } from '../../messages/index.ts'
import { addTo } from '../groups.ts'
import { failureFrom, type Problem, type Report, reportTo } from '../problem.ts'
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
): Promise<Instruction[] | Message | undefined> {
  const document = await shelf.open(path).catch(failureFrom)
  if (document && 'id' in document) return message('claimedFileUnreadable', path, document)
  if (!document) return undefined
  const quotation = clip(says.replace(/\s+/g, ' '), 80)
  const places = await document.placesOf(says)
  if (places.length === 0) {
    // Another kind of file, such as .env, may hold secrets.
    const nearest =
      document.isQuotable && RULE_EXTENSION.test(document.path) ? document.nearestTo(says) : undefined
    const hint = nearest ? [message('nearestInstruction', nearest.line, clip(nearest.text, 200))] : []
    return message('sentences', [message('noLongerSays', path, quotation), ...hint, message('quoteAnew')])
  }
  const [meant, count] = [meantBy(says, places), new Set(places.flat()).size]
  return meant.length > 0 || count === 0 ? meant : message('quotationIsAmbiguous', quotation, count, path)
}

async function quotedBy(
  { file, says }: Claim,
  { inPackage }: Rule,
  shelf: Shelf,
): Promise<Instruction[] | Message> {
  const path = file.replaceAll('\\', '/')
  const own = inPackage && (await quotedIn(shelf, `${inPackage.folder}/${path}`, says))
  if (Array.isArray(own)) return own
  const fromRoot = await quotedIn(shelf, path, says)
  if (Array.isArray(fromRoot)) return fromRoot
  return own ?? fromRoot ?? message('claimedFileMissing', file)
}

export interface Followed {
  claimants: Map<Instruction, Rule[]>
  /** The claims that lead to no instruction. */
  untraced: Set<Claim>
  problems: Problem[]
}

export async function followClaims(
  { rules, snapshot }: Pick<SessionRules, 'rules' | 'snapshot'>,
  shelf: Shelf,
): Promise<Followed> {
  const claimants = new Map<Instruction, Rule[]>()
  const untraced = new Set<Claim>()
  const problems: Problem[] = []
  async function follow(rule: Rule, claims: Claim[], report?: Report): Promise<void> {
    for (const claim of claims) {
      const quoted = await quotedBy(claim, rule, shelf)
      if (Array.isArray(quoted)) for (const instruction of quoted) addTo(claimants, instruction, rule)
      else {
        untraced.add(claim)
        report?.('warning', claim.line, quoted)
      }
    }
  }
  // A global rule meets many projects, and most will not have its words.
  for (const rule of rules)
    await follow(
      rule,
      rule.enforces ?? [],
      rule.origin === 'global' ? undefined : reportTo(problems, rule.path),
    )
  const report = reportTo(problems, SETTINGS_FILE)
  for (const { name, claims, line } of snapshot.settings.enforces ?? []) {
    const rule = rules.find((one) => one.name === name)
    if (rule) await follow(rule, claims, report)
    else report('warning', line, message('claimNamesNoRule', name))
  }
  return { claimants, untraced, problems }
}
