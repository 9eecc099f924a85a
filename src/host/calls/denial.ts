import { attributesOf, wrap } from '../../core/render/frames.ts'
import { denialHeadline, type Notice, reasonToGive } from '../../core/render/notices.ts'

/** A denied call's result. The page draws the call's row from the frames, so a path rule's denial is framed too. */
export function resultOfDenial(cause: Notice, maxBytes: number): string {
  const reason = reasonToGive(cause, maxBytes)
  if (cause.outcome !== 'given') return reason
  const rule = cause.rules.map(({ name }) => name).join(', ')
  const attributes = attributesOf({ rule, outcome: 'given', caught: [{ file: cause.file }] })
  return denialHeadline(cause.rules) + wrap('system-reminder', attributes, reason, maxBytes)
}
