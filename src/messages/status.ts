/** How a session's rules stand: the status and its panel. */
import { RULE_CHANGES } from './rule-changes.ts'
import { RULE_LIST } from './rule-list.ts'
import { UPKEEP } from './upkeep.ts'
import { counted, wording } from './wording.ts'

export const STATUS = {
  ...RULE_CHANGES,
  ...RULE_LIST,
  ...UPKEEP,

  'status.active': wording(
    (count: number) => `${counted(count, 'rule')} active`,
    (count) => `${count} 条规则生效中`,
  ),
  'status.willLoad': wording(
    (count: number) => `${counted(count, 'rule')} will load with your first message`,
    (count) => `${count} 条规则将随第一条消息加载`,
  ),
  'status.broken': wording(
    (count: number) => `${count} broken`,
    (count) => `${count} 条损坏`,
  ),
  'status.owed': wording(
    (count: number) => `${count} owed`,
    (count) => `${count} 项待办`,
  ),
  'status.toReload': wording(
    (count: number) => `${count} to reload`,
    (count) => `${count} 个待加载`,
  ),
  'status.errorsOnDisk': wording(
    (count: number) => `${counted(count, 'error')} on disk`,
    (count) => `磁盘上有 ${count} 个错误`,
  ),
  'status.unknown': wording('Status unknown', '状态未知'),
  'status.label': wording(
    (clauses: string) => `Rules: ${clauses}`,
    (clauses) => `规则：${clauses}`,
  ),
  'status.unreadable': wording(
    (why: string) => `The status cannot be read: ${why}`,
    (why) => `无法读取状态：${why}`,
  ),
  'status.howToAdd': wording(
    'To add rules, use /rules adopt or /omfg, or save a Markdown file in .agents/rules.',
    '要添加规则，请使用 /rules adopt 或 /omfg，或在 .agents/rules 里保存一个 Markdown 文件。',
  ),
  'status.watching': wording(
    (count: number) => `${counted(count, 'built-in rule')} ${count === 1 ? 'is' : 'are'} watching too.`,
    (count) => `另有 ${count} 条内置规则生效中。`,
  ),
  'status.questions': wording(
    (requests: number, input: number, output: number) =>
      `Questions have cost ${counted(requests, 'request')}, with ${input} tokens in and ${output} out.`,
    (requests, input, output) =>
      `提问式规则已发出 ${requests} 次请求，输入 ${input} 个 token，输出 ${output} 个。`,
  ),
  'status.owedHeading': wording('Owed', '待办'),
  'status.undone': wording('Left undone', '未完成'),

  'panel.close': wording('Close', '关闭'),
  'panel.forgive': wording('Forgive', '豁免'),
  'panel.forgiveRule': wording(
    (name: string) => `Forgive ${name}`,
    (name) => `豁免 ${name}`,
  ),
  'panel.forgiveAll': wording('Forgive all', '全部豁免'),
  'panel.reload': wording('Reload the rules', '重新加载规则'),
  'panel.notNow': wording('Not now', '暂不加载'),
  'panel.notTaken': wording(
    'dsh did not take the command. See that it is running, and try again.',
    'dsh 没有接收这条命令。请确认它仍在运行，然后重试。',
  ),
  'panel.noCommand': wording(
    'dsh has no /rules command at present. Its log may say why.',
    'dsh 目前没有 /rules 命令，原因可能记在它的日志里。',
  ),
}
