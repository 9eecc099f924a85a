/** What `replay` and `stats` say of past sessions. */
import { counted, wording } from './wording.ts'

/** A message is worded where it is shown, so the page has the browser's time zone, whatever the server's is. */
function localDay(instant: string): string {
  const date = new Date(instant)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export const HISTORY = {
  day: wording(localDay, localDay),
  'access.create': wording('create', '创建'),
  'access.modify': wording('modify', '修改'),
  'access.delete': wording('delete', '删除'),
  'access.read': wording('read', '读取'),
  noStoredSessions: wording(
    'This profile cannot read its stored sessions.',
    '当前 profile 无法读取已保存的会话。',
  ),
  undated: wording('undated', '日期不明'),

  'replay.noCondition': wording(
    (name: string) => `${name} has no condition, so there is nothing to replay.`,
    (name) => `${name} 没有条件，所以没有可回放的内容。`,
  ),
  'replay.total': wording(
    (hits: number, sessions: number, calls: number) =>
      `${counted(hits, 'hit')} in ${counted(sessions, 'session')} with ${counted(calls, 'call')}.`,
    (hits, sessions, calls) => `在 ${sessions} 个会话的 ${calls} 次调用中命中 ${hits} 次。`,
  ),
  'replay.unreadCalls': wording(
    (calls: number) => `${counted(calls, 'more call')} could not be read, so hits may be missing.`,
    (calls) => `另有 ${calls} 次调用无法读取，可能有遗漏。`,
  ),
  /** It follows the rule's name. */
  'replay.ruleTotal': wording(
    (hits: number, sessions: number) => `: ${counted(hits, 'hit')} in ${counted(sessions, 'session')} `,
    (hits, sessions) => `：在 ${sessions} 个会话中命中 ${hits} 次`,
  ),
  'replay.unjudged': wording(
    (outputs: number) => `${counted(outputs, 'output')} could not be judged from the record alone.`,
    (outputs) => `${outputs} 处输出无法仅凭记录判定。`,
  ),
  'replay.cutOff': wording(
    (outputs: number) =>
      `It also cut off ${counted(outputs, 'output')} at the time, whose text was not stored.`,
    (outputs) => `它当时还打断了 ${outputs} 处输出，其内容没有保存。`,
  ),
  'replay.noHits': wording('No hits:', '没有命中：'),
  'replay.noHitsInRead': wording('No hits in what could be read:', '在能读取的部分中没有命中：'),

  'stats.total': wording(
    (rules: number, sessions: number, calls: number) =>
      `${counted(rules, 'rule')} fired in ${counted(sessions, 'session')} with ${counted(calls, 'call')}.`,
    (rules, sessions, calls) => `在 ${sessions} 个会话的 ${calls} 次调用中，有 ${rules} 条规则触发过。`,
  ),
  'stats.fired': wording('Fired', '触发'),
  'stats.letThrough': wording('Let through', '放行'),
  'stats.last': wording('Last', '最近一次'),
  'stats.neverFired': wording('Never fired:', '从未触发：'),
}
