/** The words that both the server's messages and the page's cards make from a frame's data. */
import type { Outcome, StateTrouble } from './contract.ts'
import { inEnglish, message, type Text } from './messages/index.ts'

export const STATE_TROUBLES: Record<StateTrouble, string> = {
  missing: "Nothing from earlier turns is owed, as this session's stored state is missing",
  torn: "Nothing from earlier turns is owed, as this session's stored state is damaged",
  newer: "Nothing from earlier turns is owed, as a newer release stored this session's state",
  unwritable: "What is owed will not outlast a restart, as this session's state cannot be stored",
}

export const WITHHELD_FILE = inEnglish(message('withheldFile'))

/** A list of files has our own words in the place of a name that may hold a secret. */
export const fileName = (file?: string): Text =>
  !file || file === WITHHELD_FILE ? message('withheldFile') : file

/** How the user and the model work with rules in one front end. Messages name these as the way out. */
export interface Controls {
  /** The command that releases what is owed, less the rule's name. */
  forgive: string
  /** What brings in changed rules. It completes the sentence "You can …". */
  reload: string
  /** Without the `rule` tool, the model reads a rule's file. */
  hasRuleTool: boolean
  /** Otherwise a reply is judged only once the user has seen it. */
  cutsRepliesOff: boolean
}

export const DSH_CONTROLS: Controls = {
  forgive: '/rules forgive',
  reload: 'run `/rules reload`',
  hasRuleTool: true,
  cutsRepliesOff: true,
}

/** The way past a rule that would deny the same call again. Forgiving would not do, as it lets no new match through. */
export const wayToOverrule = ({ reload } = DSH_CONTROLS): string =>
  `do it by hand, or turn the rule off or narrow it and ${reload}`

/** What the user can do about a denial or a failed turn. It completes the sentence "You can …". */
export function wayOutForUser(
  outcome: Outcome,
  rules: string[],
  isObligation: boolean,
  controls = DSH_CONTROLS,
): string | undefined {
  const forgive = `release what is owed with ${rules.map((name) => `\`${controls.forgive} ${name}\``).join(' and ')}`
  switch (outcome) {
    case 'deny':
    case 'nobody-to-ask':
      return isObligation ? forgive : wayToOverrule(controls)
    case 'rejected':
      return 'ask for the call again and approve it, or do it by hand'
    case 'hold-staged':
      return 'commit the mended file by hand'
    case 'hold':
    case 'fail':
      return forgive
    default:
      return undefined
  }
}
