/** What `/omfg` says, and why it refuses a draft. */
import { counted, wording } from './wording.ts'

export const OMFG = {
  // `undo` reads the English of these five from a session's log, so that English is a stored format.
  'omfg.saved': wording(
    (path: string) => `Saved ${path}. It is enforced from the next request.`,
    (path) => `已保存 ${path}，从下一次请求起强制执行。`,
  ),
  'undo.removed': wording(
    (path: string) => `Removed ${path}.`,
    (path) => `已删除 ${path}。`,
  ),
  'undo.gone': wording(
    (path: string) => `${path} was deleted already.`,
    (path) => `${path} 已经被删除了。`,
  ),
  'undo.edited': wording(
    (path: string) => `${path} has been edited, so it was kept.\nDelete it yourself, then use /rules reload.`,
    (path) => `${path} 已被编辑过，所以保留了它。\n请自行删除，然后执行 /rules reload。`,
  ),
  'undo.unreachable': wording(
    (path: string) => `${path} is out of reach, so it was kept.\nDelete it yourself, then use /rules reload.`,
    (path) => `无法访问 ${path}，所以保留了它。\n请自行删除，然后执行 /rules reload。`,
  ),

  'undo.offer': wording('/omfg undo removes it.', '如需删除这条规则，请执行 /omfg undo。'),
  'undo.nothing': wording(
    (isGlobal: boolean, name: string) =>
      `There is nothing to undo: this conversation has made no ${isGlobal ? 'global ' : ''}rule${name && ` named ${name}`}.`,
    (isGlobal, name) =>
      `没有可撤销的内容：本对话没有创建过${name && `名为 ${name} 的`}${isGlobal ? '全局' : ''}规则。`,
  ),
  'undo.made': wording(
    (names: string[]) => `It has made ${names.join(', ')}.`,
    (names) => `已创建的有：${names.join('、')}。`,
  ),

  'omfg.notSaved': wording('No rule was saved.', '没有保存任何规则。'),
  'omfg.cancelled': wording('You cancelled.', '你已取消。'),
  'omfg.sameComplaint': wording(
    (path: string, name: string) =>
      `This complaint has a rule already: ${path}. For another draft, say more, or use /omfg undo ${name} first.`,
    (path, name) =>
      `这句抱怨已经有对应的规则：${path}。如需重新起草，请说得更具体些，或先执行 /omfg undo ${name}。`,
  ),
  'omfg.sameRule': wording(
    (path: string) =>
      `The draft would catch just what ${path} does. To change the advice, edit that file and use /rules reload.`,
    (path) => `草稿能抓到的内容与 ${path} 完全相同。如需修改建议，请编辑该文件，再执行 /rules reload。`,
  ),
  'omfg.notInForce': wording(
    'That rule is not enforced in this session. /rules says why.',
    '那条规则在本会话中没有生效，/rules 会说明原因。',
  ),
  'omfg.noFlag': wording(
    (flag: string) => `There is no flag ${flag}.`,
    (flag) => `没有 ${flag} 这个选项。`,
  ),
  'omfg.enforcedRulesOff': wording(
    'The config turns enforced rules off, so a new one would do nothing.\nSee ttsr.enabled, frontmatter and maxBytes in the profile.',
    '配置关闭了强制规则，新规则不会起作用。\n请查看 profile 中的 ttsr.enabled、frontmatter 和 maxBytes。',
  ),
  'omfg.questionsOff': wording(
    'The draft has a question for a model, and the config turns those off.',
    '草稿需要向模型提问，但配置关闭了提问式规则。',
  ),
  nowhereToSave: wording(
    'This profile has no file system to save a rule in.',
    '当前 profile 没有可用来保存规则的文件系统。',
  ),
  'omfg.cannotWrite': wording(
    (folder: string, reason: string) => `Cannot write to ${folder}: ${reason}`,
    (folder, reason) => `无法写入 ${folder}：${reason}`,
  ),
  'omfg.leadsOut': wording(
    (path: string) => `${path} is a link that leads out of the project`,
    (path) => `${path} 是指向项目之外的链接`,
  ),
  'omfg.notAFolder': wording(
    (path: string) => `${path} is not a folder`,
    (path) => `${path} 不是目录`,
  ),
  'omfg.namesTaken': wording(
    (name: string) => `every name from ${name} on is taken`,
    (name) => `${name} 及其带编号的名称都已被占用`,
  ),
  'omfg.timedOut': wording(
    (seconds: number) => `It timed out: the model sent nothing for ${seconds} s.`,
    (seconds) => `已超时：模型在 ${seconds} 秒内没有任何输出。`,
  ),

  'draft.noneAccepted': wording(
    (tries: number, reason: string) => `None of ${tries} drafts was accepted. The last one: ${reason}`,
    (tries, reason) => `${tries} 份草稿都没有通过。最后一份：${reason}`,
  ),
  'draft.notText': wording('it is too long, or is not plain text.', '内容过长，或不是纯文本。'),
  'draft.noEnforcedRule': wording(
    'it is no enforced rule. It needs a header between two --- lines, with one name and a condition, and then a body.',
    '它不是强制规则。两行 --- 之间要有头部，其中有一个 name 和一个条件，之后是正文。',
  ),
  'draft.noGrammar': wording(
    (extension: string) => `there is no grammar for .${extension} files here. Use a regular expression.`,
    (extension) => `这里没有 .${extension} 文件的语法包，应改用正则表达式。`,
  ),
  'draft.matchesNothing': wording(
    "it matches nothing in the agent's output. Check the condition, the scope and the globs against the mistake.",
    '它没有匹配到代理的任何输出。应对照那次错误检查条件、作用范围和 glob。',
  ),
  'draft.tooWide': wording(
    (hits: number, outputs: number, sample: string) =>
      `it is too wide. Besides its latest hit, it fires on ${hits} of the agent's ${outputs} other replies and calls, such as ${sample}. Narrow it.`,
    (hits, outputs, sample) =>
      `它过于宽泛。除最近一次命中外，代理的另外 ${outputs} 条回复和调用中还有 ${hits} 条会触发它，例如：${sample}。应缩小范围。`,
  ),

  'tried.thisSession': wording('this session', '本会话'),
  'tried.otherSessions': wording(
    (count: number) => `${counted(count, 'other session')}`,
    (count) => `另外 ${count} 个会话`,
  ),
  'tried.caught': wording(
    (outputs: number, where: string) => `It would have caught ${counted(outputs, 'output')} in ${where}:`,
    (outputs, where) => `这条规则在${where}中本可以抓到 ${outputs} 处输出：`,
  ),
  'tried.unjudged': wording(
    (outputs: number, where: string) =>
      `It would have had to look at ${counted(outputs, 'output')} in ${where}.`,
    (outputs, where) => `这条规则在${where}中需要检查 ${outputs} 处输出。`,
  ),
  'tried.nothing': wording(
    (where: string) => `It has caught nothing yet in ${where}.`,
    (where) => `这条规则在${where}中还没有抓到任何内容。`,
  ),
  'tried.covers': wording(
    (files: number) => `It covers ${counted(files, 'file')} of the project.`,
    (files) => `它覆盖项目中的 ${files} 个文件。`,
  ),
  'tried.matches': wording(
    (matching: number, read: number, covered: number) =>
      `It matches in ${matching} of the ${read < covered ? `first ${read} of the ` : ''}${counted(covered, 'file')} that it covers.`,
    (matching, read, covered) =>
      `它覆盖 ${covered} 个文件，${read < covered ? `前 ${read} 个` : '其'}中有 ${matching} 个已经匹配。`,
  ),
  'tried.onlyNew': wording(
    'Only a match that the agent makes, or has made in this session, can be blamed:',
    '只有代理写出的匹配才算违规，包括本会话中已经写出的：',
  ),
  'tried.noCommitHit': wording(
    (commits: number) => `It has no hits in ${counted(commits, 'recent commit')}.`,
    (commits) => `它在最近的 ${commits} 个提交中没有命中。`,
  ),
  'tried.commitsHit': wording(
    (hit: number, commits: number) =>
      `It would have hit ${hit} of ${counted(commits, 'recent commit')}. If those were fine, it is too wide:`,
    (hit, commits) =>
      `在最近的 ${commits} 个提交中，它会命中 ${hit} 个。如果这些提交没有问题，说明规则过宽：`,
  ),
  'untried.sessions': wording(
    (reason: string) => `It was not tried on other sessions: ${reason}`,
    (reason) => `没有在其他会话上试用：${reason}`,
  ),
  'untried.files': wording(
    (reason: string) => `It was not tried on the project's files: ${reason}`,
    (reason) => `没有在项目文件上试用：${reason}`,
  ),
  'untried.commits': wording(
    (reason: string) => `It was not tried on recent commits: ${reason}`,
    (reason) => `没有在最近的提交上试用：${reason}`,
  ),
  'untried.noGit': wording('this is no git project.', '这不是 git 项目。'),
}
