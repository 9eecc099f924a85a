/** The replies to commands. */
import { HISTORY } from './history.ts'
import { OMFG } from './omfg.ts'
import { TRIAL } from './trial.ts'
import { wording } from './wording.ts'

export const REPLIES = {
  ...HISTORY,
  ...OMFG,
  ...TRIAL,

  working: wording('Working…', '处理中…'),
  cancelCommand: wording('Cancel', '取消'),
  cancelling: wording('Cancelling…', '正在取消…'),
  noLongerRunning: wording('This command is no longer running.', '这条命令已不在运行。'),
  serverSilent: wording('dsh does not answer. Is it still running?', 'dsh 没有响应，请确认它仍在运行。'),

  'name.missing': wording("Give a rule's name.", '请给出规则名。'),
  'name.unknown': wording(
    (name: string) => `No rule is named ${name}.`,
    (name) => `没有名为 ${name} 的规则。`,
  ),
  'name.listed': wording('/rules lists them.', '/rules 会列出所有规则。'),
  alternatives: wording(
    (items: string[]) => items.join(' or '),
    (items) => items.join(' 或 '),
  ),
  inBrackets: wording(
    (words: string) => `(${words})`,
    (words) => `（${words}）`,
  ),
  explained: wording(
    (what: string, why: string) => `${what}: ${why}`,
    (what, why) => `${what}：${why}`,
  ),

  'show.summary': wording(
    (name: string, facts: string[]) => `${name}: ${facts.join(', ')}.`,
    (name, facts) => `${name}：${facts.join('，')}。`,
  ),
  'show.broken': wording('broken', '损坏'),
  'show.always': wording('always', '常驻'),
  'show.stream': wording('enforced', '强制'),
  'show.path': wording('path', '路径'),
  'show.on-demand': wording('on-demand', '按需'),
  'show.manual': wording('manual', '手动'),
  'show.disabled': wording('disabled', '已禁用'),
  'show.disabledBy': wording(
    (cause: string) => `by ${cause}`,
    (cause) => `原因：${cause}`,
  ),
  'show.notFired': wording('has not fired', '尚未触发'),
  'show.key': wording('Key', '字段'),
  'show.value': wording('Value', '值'),

  'use.disabled': wording(
    (name: string, cause: string) => `${name} is disabled by ${cause}.`,
    (name, cause) => `${name} 已禁用，原因：${cause}。`,
  ),
  'use.queued': wording(
    (name: string) => `The model gets ${name} with your next message.`,
    (name) => `模型会随你的下一条消息收到 ${name}。`,
  ),

  'help.unknown': wording(
    (word: string) => `There is no /rules ${word}.`,
    (word) => `没有 /rules ${word} 这个命令。`,
  ),
  'help.usage': wording('Usage', '用法'),
  'help.command': wording('Command', '命令'),
  'help.does': wording('Does', '作用'),
  'help.rules': wording(
    "This session's rules, what they cost and what they caught",
    '本会话的规则、它们的开销和抓到的内容',
  ),
  'help.adopt': wording(
    'Has the agent turn AGENTS.md, or that file, into rules',
    '让代理把 AGENTS.md 或指定的文件转成规则',
  ),
  'help.show': wording('One rule in full', '一条规则的全部内容'),
  'help.test': wording(
    'What a text would fire. It takes -p PATH and --tool NAME',
    '一段文本会触发哪些规则；可加 -p PATH 和 --tool NAME',
  ),
  'help.use': wording('Gives the model that rule with your next message', '随下一条消息把该规则告知模型'),
  'help.replay': wording(
    'What that rule would have caught in recent sessions',
    '该规则在最近的会话里能抓到什么',
  ),
  'help.stats': wording('How often each rule fired in recent sessions', '各条规则在最近的会话里触发了多少次'),
  'help.reload': wording('Reads the rule files again', '重新读取规则文件'),
  'help.forgive': wording(
    'Releases what is owed, under that rule or under all',
    '豁免待办事项：只针对该规则，或针对全部规则',
  ),
  'help.doctor': wording("The health of the plugin's parts", '插件各组件的状况'),
  'help.restart': wording('Restarts one of those', '重启其中一个组件'),
  'help.complain': wording(
    'Say what the agent should do or stop doing, as in /omfg never touch the migrations.',
    '说出代理该做什么或不该做什么，例如 /omfg 不要改动迁移文件。',
  ),
  'help.omfg': wording(
    'Has the model draft a rule, which is tried, saved and enforced',
    '让模型起草一条规则，经过试用后保存并强制执行',
  ),
  'help.global': wording('The same, for all your projects', '同上，但对你的所有项目生效'),
  'help.undo': wording('Removes a rule that this conversation made', '删除本对话创建的一条规则'),
}
