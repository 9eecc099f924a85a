import type { AstParser } from '../conditions/ast/parser.ts'
import type { Arguments } from '../tools/tool.ts'
import type { SessionReader } from '../history/recorded.ts'
import { claudeReader } from './claude/recording.ts'
import { codexReader } from './codex/recording.ts'
import { dshReader } from './dsh/recording.ts'
import { geminiReader } from './gemini/recording.ts'

/** The reader for a session that has this record, if the record shows whose it is. */
export function readerFor(record: Arguments, parser: AstParser): SessionReader | undefined {
  if (record.type === 'session' && 'version' in record) return dshReader()
  if (record.type === 'session_meta') return codexReader(parser)
  if ('projectHash' in record) return geminiReader()
  return 'sessionId' in record || 'messageId' in record || 'leafUuid' in record ? claudeReader() : undefined
}
