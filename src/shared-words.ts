/** The words that both the server's messages and the page's cards make from a frame's data. */
import type { CardOutcome } from './contract.ts'
import { inEnglish, message, type Text } from './messages/index.ts'

export const WITHHELD_FILE = inEnglish(message('withheldFile'))

/** A list of files has our own words in the place of a name that may hold a secret. */
export const fileName = (file?: string): Text =>
  !file || file === WITHHELD_FILE ? message('withheldFile') : file

/** How the user and the model work with rules in one front end. Messages name these as the way out. */
export interface Controls {
  /** The command that releases what is owed, less the rule's name. */
  forgive: string
  /** What brings in changed rules. It completes the sentence "You can …". */
  reload: Text
  /** Without the `rule` tool, the model reads a rule's file. */
  hasRuleTool: boolean
  /** Otherwise a reply is judged only once the user has seen it. */
  cutsRepliesOff: boolean
  /** Whether a user who cannot be asked about a call can change to a mode in which they can. */
  hasModeThatAsks?: boolean
}

export const DSH_CONTROLS: Controls = {
  forgive: '/rules forgive',
  reload: message('way.reload'),
  hasRuleTool: true,
  cutsRepliesOff: true,
  hasModeThatAsks: true,
}

/** The way past a rule that would deny the same call again. Forgiving would not do, as it lets no new match through. */
export const wayToOverrule = ({ reload } = DSH_CONTROLS): Text => message('way.overrule', reload)

/** What the user can do about a denial or a failed turn. It completes the sentence "You can …". */
export function wayOutForUser(
  outcome: CardOutcome,
  rules: string[],
  isObligation: boolean,
  controls = DSH_CONTROLS,
): Text | undefined {
  const forgive = message(
    'way.forgive',
    rules.map((name) => `\`${controls.forgive} ${name}\``),
  )
  const pastDenial = isObligation ? forgive : wayToOverrule(controls)
  switch (outcome) {
    case 'deny':
      return pastDenial
    case 'nobody-to-ask':
      return controls.hasModeThatAsks ? message('way.beAsked', pastDenial) : pastDenial
    case 'rejected':
      return message('way.approve')
    case 'hold-staged':
      return message('way.stage')
    case 'hold':
    case 'fail':
      return forgive
    default:
      return undefined
  }
}

/** Whether something is still to be done after this outcome. A match that was stopped has left nothing behind. */
export const leavesDebt = (outcome: string, isObligation: boolean): boolean =>
  ['owe', 'hold', 'hold-staged', 'send-back', 'left-undone', 'fail'].includes(outcome) ||
  (isObligation && (outcome === 'deny' || outcome === 'interrupt'))
