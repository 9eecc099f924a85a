/** What the user is told that is no violation. The terminal has the same lines. */
import { counted, wording } from './wording.ts'

type Effect = 'created' | 'changed' | 'deleted'

const EFFECTS: Record<Effect, string> = { created: '创建', changed: '修改', deleted: '删除' }

export const NOTES = {
  'note.package': wording(
    (folder: string, count: number) =>
      `The rules of ${folder} have ${counted(count, 'problem')}, which /rules lists`,
    (folder, count) => `${folder} 的规则有 ${count} 个问题，/rules 会列出它们`,
  ),
  'note.leftOut': wording(
    (count: number, maxBytes: number, names?: string) =>
      `${counted(count, 'path rule')} not sent, as this turn's are over maxBytes (${maxBytes})${names ? `: ${names}` : ''}`,
    (count, maxBytes, names) =>
      `本轮的路径规则超过了 maxBytes（${maxBytes}），有 ${count} 条未发送${names ? `：${names}` : ''}`,
  ),
  'note.denials': wording(
    (count: number, rules: string) => `Turn ended: ${count} calls were denied by ${rules}`,
    (count, rules) => `本轮已结束：${rules} 拒绝了 ${count} 次调用`,
  ),
  'note.unjudged': wording(
    (rule: string, where: string, place: string) =>
      `A condition of ${rule} could not be judged on ${where} (${place})`,
    (rule, where, place) => `${rule} 的一个条件（${place}）无法判定：${where}`,
  ),
  'note.setAside': wording(
    (rule: string, place: string) => `A condition of ${rule} is set aside for this session (${place})`,
    (rule, place) => `${rule} 的一个条件（${place}）在本会话中已停用`,
  ),
  'note.ruleFile': wording(
    (effect: Effect, file: string) => `The agent ${effect} the rule file ${file}`,
    (effect, file) => `代理${EFFECTS[effect]}了规则文件 ${file}`,
  ),
  'note.ruleFiles': wording(
    (effect: Effect, count: number) => `The agent ${effect} ${count} rule files`,
    (effect, count) => `代理${EFFECTS[effect]}了 ${count} 个规则文件`,
  ),
  'note.exception': wording(
    (rule: string, file: string, counts: boolean, reason?: string) =>
      `The agent added an exception ${counts ? '' : 'that does not count '}to ${rule} in ${file}: ${reason ?? 'the reason is withheld'}`,
    (rule, file, counts, reason) =>
      `代理在 ${file} 中为 ${rule} 添加了${counts ? '' : '无效的'}例外：${reason ?? '理由已隐藏'}`,
  ),
  'note.size': wording(
    (file: string) => `A changed file is over 5 MiB, so its text was not judged: ${file}`,
    (file) => `改动的文件超过 5 MiB，未判定其内容：${file}`,
  ),
  'note.noBaseline': wording(
    (file: string) => `A changed file's earlier text is not known, so its text was not judged: ${file}`,
    (file) => `改动的文件此前的内容未知，未判定其内容：${file}`,
  ),
  'note.limit': wording(
    (count: number, maxFiles: number) =>
      `${count} uncommitted files were not compared: the limits are ${maxFiles} readable files, 64 MiB and 5 s`,
    (count, maxFiles) => `有 ${count} 个未提交的文件没有比较：上限为 ${maxFiles} 个可读文件、64 MiB 和 5 秒`,
  ),
  'note.filter': wording(
    (count: number) =>
      `Files that were not judged, as only their git filter could tell whether they have changed: ${count}`,
    (count) => `有 ${count} 个文件未判定，因为只有它们的 git 过滤器才能判断是否有改动`,
  ),
  'note.git': wording(
    (reason: string) => `Only files that a command names are compared, as git cannot be used: ${reason}`,
    (reason) => `git 不可用，只比较命令点名的文件：${reason}`,
  ),
  'note.state.missing': wording(
    "Nothing from earlier turns is owed, as this session's stored state is missing",
    '本会话保存的状态已丢失，此前各轮的待办事项不再追究',
  ),
  'note.state.torn': wording(
    "Nothing from earlier turns is owed, as this session's stored state is damaged",
    '本会话保存的状态已损坏，此前各轮的待办事项不再追究',
  ),
  'note.state.newer': wording(
    "Nothing from earlier turns is owed, as a newer release stored this session's state",
    '本会话的状态由更新的版本保存，此前各轮的待办事项不再追究',
  ),
  'note.state.unwritable': wording(
    "What is owed will not outlast a restart, as this session's state cannot be stored",
    '无法保存本会话的状态，重启后待办事项会丢失',
  ),
  'note.forgiven': wording('What was owed is released.', '此前的待办事项已豁免。'),
}
