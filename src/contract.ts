/**
 * All that the server and our part of the web page agree on, besides the messages that sessions store.
 *
 * A command's reply is plain text, since that is what the host stores and what a page without our part shows.
 * The page draws it by its indentation: two spaces make a row of a table, whose cells are two or more spaces
 * apart and whose header is in capitals, and four make a line of someone's own text, which is shown as it is.
 */
export const ROW = '  '
export const VERBATIM = '    '

/** It marks the messages that are ours. */
export const PLUGIN = 'dsh-agents-rules'

/** Someone's own text may not close one of these tags in a message, so it is escaped there. For use in a regex. */
export const FRAME_TAGS = 'system-reminder|system-interrupt|agent_rules|available_rules|rule'

/** The page posts a `StatusRequest` to this channel's endpoint, and gets a `Status`. No model is involved. */
export const CHANNEL = '/agents-rules'
export const ENDPOINT = 'status'

export interface StatusRequest {
  sessionId: string
}

export interface Status {
  active: number
  broken: number
  problems: number
  /** How many rules are waiting for something to be done. */
  owed: number
  /** The reply that `/rules` would give. */
  text: string
  /** By name: the bodies of the rules that have fired. */
  advice: [name: string, body: string][]
}
