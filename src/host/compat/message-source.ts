import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm'
import { PLUGIN } from '../../contract.ts'

const FIRST_FORMAT_WITH_PLUGIN_KINDS = 4
/** What an earlier plugin of this name left in stored sessions. */
const LEGACY_KIND = 'agents-rules'

/** Marks a message as our notice, in the one shape that the session's format accepts. */
export function noticeSource({ session }: Agent, summary: string): UserMessage['source'] {
  const author =
    session.header.version >= FIRST_FORMAT_WITH_PLUGIN_KINDS
      ? { kind: `plugin:${PLUGIN}` }
      : { kind: 'plugin', plugin: PLUGIN }
  return { ...author, form: 'notice', summary } as UserMessage['source']
}

export function isOurs({ source }: Message): boolean {
  const kind: string = source.kind
  return source.kind === 'plugin'
    ? source.plugin === PLUGIN
    : kind === `plugin:${PLUGIN}` || kind === LEGACY_KIND
}
