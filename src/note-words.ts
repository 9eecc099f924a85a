/** Words a note from its facts, for the terminal and for its card. */
import type { NoteFacts, Settlement } from './contract.ts'
import { message, type Text } from './messages/index.ts'
import { fileName } from './shared-words.ts'

export const SETTLEMENTS = {
  'put-right': 'card.putRight',
  released: 'card.released',
  'rule-off': 'card.ruleOff',
} as const satisfies Record<Settlement, string>

export function wordsOfNote(note: NoteFacts): Text {
  switch (note.topic) {
    case 'package':
      return message('note.package', note.folder, note.count)
    case 'left-out':
      return message('note.leftOut', note.count, note.maxBytes, note.names)
    case 'denials':
      return message('note.denials', note.count, message('list', note.rules))
    case 'unjudged': {
      const place = `${note.problem.path}:${note.problem.line}`
      return note.isSetAside
        ? message('note.setAside', note.rule, place)
        : message('note.unjudged', note.rule, note.where, place)
    }
    case 'rule-file':
      return message('note.ruleFile', note.effect, fileName(note.file))
    case 'exception':
      return message('note.exception', note.rule, fileName(note.file), note.counts, note.reason)
    case 'size':
      return message('note.size', fileName(note.file))
    case 'no-baseline':
      return message('note.noBaseline', fileName(note.file))
    case 'limit':
      return message('note.limit', note.count, note.maxFiles)
    case 'git':
      return message('note.git', note.reason)
    case 'filter':
      return message('note.filter', note.count)
    case 'state':
      return message(`note.state.${note.trouble}`)
    case 'forgiven':
      return message('note.forgiven')
    case 'settled':
      return message(SETTLEMENTS[note.how])
  }
}
