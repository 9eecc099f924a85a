/** What is wrong with a rule's conditions, and with the keys that narrow them. */
import { ended, spaced, wording } from '../wording.ts'

export const CONDITION_PROBLEMS = {
  unknownObligation: wording(
    (key: string) =>
      `${key} is ignored. There are require, requireCommand, requireChange, requireRead and requireFirst.`,
    (key) =>
      `${key} 已被忽略。可用的有 require、requireCommand、requireChange、requireRead 和 requireFirst。`,
  ),
  foreignKey: wording(
    (key: string) =>
      `${key} is ignored. Leave files out with a !glob, excuse a line with unless, and set the strength with action.`,
    (key) => `${key} 已被忽略。排除文件请用 !glob，跳过某一行请用 unless，设置力度请用 action。`,
  ),
  globAmongPatterns: wording(
    (glob: string) =>
      `Here ${glob} fires the rule on any change to such a file. To limit the patterns to those files, move it to globs.`,
    (glob) => `${glob} 写在这里，这类文件的任何改动都会触发规则。要把模式限定在这些文件，请把它移到 globs。`,
  ),
  caretIsFileStart: wording(
    '^ is the start of the whole file. To mean any line, start the pattern with (?m).',
    '^ 表示整个文件的开头。要表示任意一行的开头，请在模式最前面加上 (?m)。',
  ),
  takenForOneCommand: wording(
    (text: string) => `"${text}" is one command. For several, put [brackets] around them.`,
    (text) => `“${text}”被当作一条命令。要写多条，请用方括号 [] 括起来。`,
  ),
  toolMatchesNoCall: wording(
    (tool: string) =>
      `${tool} matches no call. Use dsh's name for the tool, such as tool:subagent or tool:web_fetch, or name the command itself.`,
    (tool) =>
      `${tool} 匹配不到任何调用。请用 dsh 对该工具的称呼，例如 tool:subagent 或 tool:web_fetch，或直接写出命令本身。`,
  ),
  scopeBesideObligation: wording(
    'scope does not narrow an obligation. Name the files under globs.',
    'scope 不会缩小义务的范围。请在 globs 下写明文件。',
  ),
  proseBesideObligation: wording(
    'Prose sets off no obligation. To hold a reply to one, write before: { saying: PATTERN }.',
    '回复正文不会引发义务。要让回复受义务约束，请写 before: { saying: 模式 }。',
  ),
  questionBesideObligation: wording(
    'Beside an obligation, a question is never asked. Give it a rule of its own.',
    '与义务写在一起时，question 永远不会被问到。请为它单独写一条规则。',
  ),
  takenForProgram: wording(
    (word: string) =>
      `"${word}" is taken for a program. before takes finish, or a command such as git commit.`,
    (word) => `“${word}”被当作程序名。before 的值应为 finish，或 git commit 这样的命令。`,
  ),
  unknownPlaceholder: wording(
    (found: string, key: string) =>
      `${found} stands for nothing in ${key}. requireChange and requireRead take {name} and {dir}, and requireCommand takes {path}.`,
    (found, key) =>
      `${found} 在 ${key} 中没有任何含义。requireChange 和 requireRead 可用 {name} 和 {dir}，requireCommand 可用 {path}。`,
  ),
  pathInsideWord: wording(
    '{path} works only as a word of its own, as in ruff check {path}.',
    '{path} 只有单独成词才有效，例如 ruff check {path}。',
  ),
  placeholdersLackFile: wording(
    '{name} and {dir} are those of a changed file, but only a command sets this rule off.',
    '{name} 和 {dir} 取自被改动的文件，但这条规则只由命令触发。',
  ),
  commandNeverFires: wording(
    (limit: string, key: string) =>
      `${limit} is about a changed file, so ${key} never fires beside it. To spare a command by its arguments, use "without".`,
    (limit, key) =>
      `${limit} 针对的是被改动的文件，与它写在一起的 ${key} 永远不会触发。要按参数排除命令，请用 without。`,
  ),
  scopeLacksChanges: wording(
    (key: string) => `${key} is about a changed file. Add tool:write and tool:edit to the scope.`,
    (key) => `${key} 针对的是被改动的文件。请在 scope 中加上 tool:write 和 tool:edit。`,
  ),
  canNeverFire: wording(
    (why: string) => `This rule can never fire. ${why}`,
    (why) => `这条规则永远不会触发。${why}`,
  ),
  scopesHaveNoFile: wording(
    'Prose and shell commands have no file, so with globs those scopes match nothing. Drop the globs, or move them into the scope: tool(*.ts).',
    '回复正文和 shell 命令不对应任何文件，所以有 globs 时，这些作用范围什么也匹配不到。请去掉 globs，或把它移进 scope：tool(*.ts)。',
  ),
  keyOutOfScope: wording(
    (key: string) => `${key} does nothing here, as the scope takes in no changed file.`,
    (key) => `${key} 在这里不起作用，因为作用范围不包括任何被改动的文件。`,
  ),
  patternTooLong: wording(
    'This pattern is over 16 KiB, so it is ignored. Split it.',
    '这个模式超过 16 KiB，已被忽略。请把它拆开。',
  ),
  globIgnored: wording(
    (glob: string, advice: string) => `The glob "${glob}" is ignored. ${advice}`,
    (glob, advice) => `glob“${glob}”已被忽略。${advice}`,
  ),
  brokenCondition: wording(
    (why: string) =>
      `This condition is broken, so it is ignored: ${why}. Fix the pattern; a backslash makes a sign plain text.`,
    (why) => `这个条件有误，已被忽略：${ended(why)}请修正模式；在符号前加反斜杠，它就是普通字符。`,
  ),
  patternIsEmpty: wording('it is empty', '它是空的'),
  foreignEscape: wording(
    (letter: string) =>
      `In JavaScript \\${letter} is just the letter ${letter}. Use ^ and $ for the text's ends, and [ \\t] for blanks.`,
    (letter) => `在 JavaScript 中，\\${letter} 只是字母 ${letter}。文本的首尾请用 ^ 和 $，空白请用 [ \\t]。`,
  ),
  quoteAfterCommand: wording(
    'Arguments are matched decoded, so no quote follows the end of a command. Write (?=\\s|$) there.',
    '参数是解码后再匹配的，命令末尾不会跟着引号。请在那里写 (?=\\s|$)。',
  ),
  slashesAroundPattern: wording(
    'The slashes around this pattern are matched as text. Remove them, and write flags as (?i).',
    '这个模式两端的斜杠会被当作普通字符来匹配。请去掉它们，标志请写成 (?i)。',
  ),
  curlyQuotesAroundPattern: wording(
    "The curly quotes around this pattern are matched as text. To quote it, use 'straight' ones.",
    '这个模式两端的弯引号会被当作普通字符来匹配。要加引号，请用半角的直引号。',
  ),
  unknownPosixClass: wording(
    (name: string) => `there is no POSIX class ${name}`,
    (name) => `没有 ${name} 这个 POSIX 字符类`,
  ),
  posixClassOutsideBrackets: wording(
    (name: string) => `a POSIX class goes inside brackets: [${name}]`,
    (name) => `POSIX 字符类要写在方括号里：[${name}]`,
  ),
  groupsTooDeep: wording(
    (limit: number) => `groups are nested more than ${limit} deep`,
    (limit) => `分组嵌套超过 ${limit} 层`,
  ),
  regexAsPlainText: wording(
    (text: string) =>
      `"${text}" is read as plain text, in which only * is special. To match an option's text with a regular expression, write { --option: 'PATTERN' }.`,
    (text) =>
      `“${text}”被当作普通文本，其中只有 * 有特殊含义。要用正则表达式匹配某个选项的内容，请写 { --选项: '模式' }。`,
  ),
  takesCommands: wording(
    'a command such as "git push", { run, with, without, pipedTo }, or a list of those',
    '一条命令（如“git push”）、{ run, with, without, pipedTo }，或由它们组成的列表',
  ),
  takesMoments: wording(
    (commands: string) => `finish, { saying: PATTERN }, { unlessSaying: PATTERN }, ${commands}`,
    (commands) => `finish、{ saying: 模式 }、{ unlessSaying: 模式 }、${commands}`,
  ),
  takesContents: wording(
    'a pattern, an ast-grep rule object, or a list of those',
    '一个模式、一个 ast-grep 规则对象，或由它们组成的列表',
  ),
  takesNoRemark: wording(
    (takes: string) => `${takes}. A date or plain words are taken for a remark unless \\b comes before them`,
    (takes) => `${takes}。日期或普通的词句会被当作备注，除非在前面加上 \\b`,
  ),
  beforeBesideRemoval: wording(
    (key: string) => `Beside ${key}, before stops only git commit and git push, and only with action: block.`,
    (key) => `与 ${key} 写在一起时，before 只能拦下 git commit 和 git push，而且需要 action: block。`,
  ),
  takesGlobs: wording('a glob or a list of globs', '一个 glob 或 glob 列表'),
  partnersTakeGlobs: wording(
    (key: string) => `${key} takes globs. Beside those, requireChange also takes { adds: PATTERN }.`,
    (key) => `${key} 的值应为 glob。除此之外，requireChange 还可以写 { adds: 模式 }。`,
  ),
  takesEffects: wording(
    'true or a list of create, modify, delete and read, and needs globs beside it',
    'true，或由 create、modify、delete、read 组成的列表，并且要同时写上 globs',
  ),
  takesQuestion: wording('one question that can be answered with yes or no', '一个能用“是”或“否”回答的问题'),
  needsTextCondition: wording(
    'condition, astCondition, removed, changed, require or an obligation',
    'condition、astCondition、removed、changed、require 或一项义务',
  ),
  unknownPart: wording(
    (parts: string, word: string) => `in takes ${parts}, so with "${word}" it narrows nothing.`,
    (parts, word) => `in 的值应为 ${parts}，写了“${word}”就不会缩小任何范围。`,
  ),
  partsNotToldApart: wording(
    (extensions: string) =>
      `The parts of ${extensions} files cannot be told apart, so in narrows nothing there.`,
    (extensions) => `无法区分 ${extensions} 文件的各个部分，所以 in 在这些文件中不会缩小范围。`,
  ),
  astNeedsChanges: wording(
    'An astCondition is judged only on written or edited source. Add tool:write and tool:edit to the scope.',
    'astCondition 只判定写入或编辑的源码。请在 scope 中加上 tool:write 和 tool:edit。',
  ),
  astLacksGrammar: wording(
    (extensions: string) =>
      `There is no grammar for ${extensions} files, so an astCondition skips them. Use a condition there.`,
    (extensions) =>
      `没有适用于 ${extensions} 文件的语法包，astCondition 会跳过它们。对这些文件请用 condition。`,
  ),
  astIgnored: wording(
    (why: string) => `This astCondition is ignored: ${why}`,
    (why) => `这个 astCondition 已被忽略：${why}`,
  ),
  astIgnoredIn: wording(
    (extensions: string, why: string) =>
      `This astCondition is ignored, as it means nothing in ${extensions} files: ${why}`,
    (extensions, why) => `这个 astCondition 在 ${extensions} 文件中没有意义，已被忽略：${why}`,
  ),
  astNeedsMissingGrammar: wording(
    (why: string) => `This astCondition means nothing to the grammars at hand, and ${why}`,
    (why) => `已安装的语法包都无法解析这个 astCondition，而且${why}`,
  ),
  astIsNoCode: wording(
    'it is not valid code in any language that the rule covers. Write one whole expression or statement.',
    '它在规则涵盖的任何语言中都不是有效的代码。请写一个完整的表达式或语句。',
  ),
  limitNarrowsNothing: wording(
    (key: string, takes: string) => `${key} takes ${takes}, so this narrows nothing.`,
    (key, takes) => `此项不会缩小任何范围：${key} 的值应为${spaced(takes)}。`,
  ),
  needsFileCondition: wording(
    'a condition on files. To spare a command by its arguments, use "without"',
    '一个针对文件的条件。要按参数排除命令，请用 without',
  ),
  takesBranches: wording("a list of globs for local branches' names", '匹配本地分支名的 glob 列表'),
  takesFolders: wording(
    'globs for folders from the project root, which is .',
    '匹配目录的 glob，从项目根目录（写作“.”）算起',
  ),
  needsMatches: wording(
    'condition, astCondition, removed or command',
    'condition、astCondition、removed 或 command',
  ),
  unlessExcusesNothing: wording(
    'unless takes a pattern or a list of patterns, so this excuses nothing.',
    '此项不会排除任何内容：unless 的值应为一个模式或模式列表。',
  ),
}
