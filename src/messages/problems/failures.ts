/** Why a rule could not be judged, and why git could not be used. */
import { ended, wording } from '../wording.ts'

export const FAILURES = {
  conditionUnjudged: wording(
    (why: string) => `This condition could not be judged: ${why}`,
    (why) => `这个条件无法判定：${why}`,
  ),
  ruleUnjudgeable: wording(
    (why: string) => `This rule cannot be judged: ${why}`,
    (why) => `这条规则无法判定：${why}`,
  ),
  ruleSkipsFiles: wording(
    (why: string) => `This rule skips some files: ${why}`,
    (why) => `这条规则会跳过一些文件：${why}`,
  ),
  ruleCannotJudgeFiles: wording(
    (why: string) => `This rule cannot judge some files: ${why}`,
    (why) => `这条规则无法判定一些文件：${why}`,
  ),
  failureWithheld: wording(
    'the reason is withheld, as it may quote a secret.',
    '原因可能引用了机密内容，不予显示。',
  ),
  tookOver: wording(
    (seconds: number) => `it took over ${seconds} s`,
    (seconds) => `耗时超过 ${seconds} 秒`,
  ),
  patternTooCostly: wording(
    'the pattern backtracks too much on this text. Avoid nested repeats around a backreference, and huge counts.',
    '模式在这段文本上回溯过多。请避免在反向引用外面嵌套重复，也不要用过大的重复次数。',
  ),
  patternMatchesTooOften: wording(
    (limit: number) =>
      `the pattern has ${limit} matches in this text, and the rest of it was not searched. Narrow it.`,
    (limit) => `模式在这段文本中已匹配 ${limit} 处，其余部分没有搜索。请把它写得更精确。`,
  ),
  conditionNotRegistered: wording(
    (name: string) => `no plugin has registered the condition ${name}. Add that plugin, or correct the name.`,
    (name) => `没有插件注册过条件 ${name}。请添加相应的插件，或改正名称。`,
  ),
  whenNeedsSession: wording(
    'it has a when condition, which only a plugin in a session can judge.',
    '它有 when 条件，只有会话中的插件才能判定。',
  ),
  conditionGaveNoFlag: wording(
    (name: string) => `${name} must return true or false.`,
    (name) => `${name} 必须返回 true 或 false。`,
  ),
  questionNeedsSession: wording(
    'it has a question, which only a model in a session can answer.',
    '它有 question，只有会话中的模型才能回答。',
  ),
  textTooLargeForAst: wording(
    'the text is over the limit of 10 MiB for AST conditions',
    '文本超过了 AST 条件 10 MiB 的上限',
  ),
  commitTooLarge: wording(
    (megabytes: number) => `judging would take over ${megabytes} MB of text at once`,
    (megabytes) => `判定时需要一次读入超过 ${megabytes} MB 的文本`,
  ),
  markdownTooDeep: wording(
    'its lists or quotes are nested too deeply for the Markdown parser',
    '其中的列表或引用嵌套过深，Markdown 解析器无法处理',
  ),
  tooManyWrappers: wording(
    (limit: number) => `the command has more than ${limit} levels of wrappers`,
    (limit) => `命令被包装了 ${limit} 层以上`,
  ),
  grammarLacksParser: wording(
    (extension: string, machine: string, folder: string) =>
      `the grammar for .${extension} files comes with no parser for ${machine}. Use a condition there, or run \`cc -shared -fPIC -O2 -Isrc -o parser.so src/*.c\` in ${folder} and restart.`,
    (extension, machine, folder) =>
      `用于 .${extension} 文件的语法包没有附带 ${machine} 的解析器。对这些文件请用 condition，或者在 ${folder} 中运行 \`cc -shared -fPIC -O2 -Isrc -o parser.so src/*.c\` 后重启。`,
  ),
  grammarNotInstalled: wording(
    (extension: string, name: string) =>
      `the grammar for .${extension} files is not installed. Run \`dsh plugin --profile NAME add --ignore-scripts ${name}\`, or for the command line \`npm install --save-dev --ignore-scripts ${name}\`.`,
    (extension, name) =>
      `用于 .${extension} 文件的语法包尚未安装。请运行 \`dsh plugin --profile 名称 add --ignore-scripts ${name}\`；供命令行使用则运行 \`npm install --save-dev --ignore-scripts ${name}\`。`,
  ),
  astGrepUnloadable: wording(
    (reason: string) =>
      `ast-grep cannot be loaded (${reason}). Reinstall the plugin with its optional dependencies.`,
    (reason) => `无法加载 ast-grep（${reason}）。请连同可选依赖一起重新安装插件。`,
  ),
  branchNeedsGit: wording(
    'it is limited to some branches, and the branch is not known here.',
    '它只适用于某些分支，而这里无法得知当前分支。',
  ),
  branchUnknown: wording(
    'the branch is not known. Name the branch plainly in the command, or switch to it in a call of its own.',
    '无法得知是哪个分支。请在命令中直接写出分支名，或先用单独的一次调用切换过去。',
  ),
  folderUnknown: wording(
    'only running the line would show the folder that the command runs in. Name that folder plainly.',
    '只有运行这一行，才能知道命令在哪个目录中执行。请直接写出该目录。',
  ),
  metBySubagent: wording(
    'a subagent may have met it, and its work is in another record.',
    '子代理可能已经完成了它，而子代理的工作在另一份记录中。',
  ),
  outputTooLongToAsk: wording(
    (limit: number) => `the output has over ${limit} characters, which is too long to ask about`,
    (limit) => `输出超过 ${limit} 个字符，太长，无法交给模型判断`,
  ),
  answersMalformed: wording(
    'the model did not reply with one true or false for each question',
    '模型没有对每个问题都回答 true 或 false',
  ),
  outputMayHoldSecret: wording(
    'the output may hold a secret, so it was not sent to the model',
    '输出可能含有机密内容，所以没有发给模型',
  ),
  noModelYet: wording('This session has no model to ask yet.', '本会话还没有可询问的模型。'),
  modelFailed: wording(
    (reason: string) => `The model failed: ${reason}`,
    (reason) => `模型出错了：${reason}`,
  ),
  modelOutOfTokens: wording('The model ran out of tokens in mid-reply.', '模型回复到一半就用完了 token。'),
  noModelToAsk: wording('there is no model to ask', '没有可询问的模型'),
  requestsUsedUp: wording(
    (limit: number) => `this turn has had its ${limit} requests (judge.maxPerTurn)`,
    (limit) => `本轮的 ${limit} 次请求已用完（judge.maxPerTurn）`,
  ),
  stoppedBeforeAnswer: wording('the plugin stopped before there was an answer', '还没得到回答，插件就停止了'),
  gitLacksObject: wording(
    'git lacks a version of a changed file. In a partial clone, fetch its blobs with `git fetch --refetch --no-filter`',
    'git 缺少某个已改动文件的一个版本。如果是部分克隆，请用 `git fetch --refetch --no-filter` 获取文件内容',
  ),
  gitCommandFailed: wording(
    (command: string, reason: string) => `git ${command} failed: ${reason}`,
    (command, reason) => `git ${command} 失败：${reason}`,
  ),
  gitHasNoWorkTree: wording('git has no work tree here', 'git 在这里没有工作区'),
  gitFilterStaysOn: wording(
    'a git filter with = in its name cannot be turned off',
    '名称中带 = 的 git 过滤器无法关闭',
  ),
  cannotStartPrograms: wording('this profile cannot start programs', '当前 profile 不能启动程序'),
  asGiven: wording(
    (text: string) => text,
    (text) => text,
  ),
  asSentence: wording((text: string) => `${text.replace(/\.$/, '')}.`, ended),
}
