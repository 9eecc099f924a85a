/** What a rule caught, and where. Frames store some of these messages, so each id keeps its name and meaning. */
import { wording } from './wording.ts'

/** Chinese sets a space between its own characters and Latin ones, and none between two of its own. */
const before = (text: string): string => (/[\p{Script=Han}）”]$/u.test(text) ? text : `${text} `)

/** What an obligation still asks for. */
const LACKS = {
  notRun: wording(
    (command: string) => `${command} has not run`,
    (command) => `${before(command)}尚未运行`,
  ),
  stillRunning: wording(
    (command: string) => `${command} is still running`,
    (command) => `${before(command)}仍在运行`,
  ),
  runFailed: wording(
    (command: string) => `${command} failed`,
    (command) => `${before(command)}运行失败`,
  ),
  notPassed: wording(
    (command: string) => `${command} has not passed`,
    (command) => `${before(command)}尚未通过`,
  ),
  ranNoTest: wording(
    (command: string) => `${command} ran no test`,
    (command) => `${before(command)}没有运行任何测试`,
  ),
  resultUnseen: wording(
    (command: string) => `${command} has not shown its result`,
    (command) => `${before(command)}的结果未能看到`,
  ),
  notChanged: wording(
    (files: string[]) => `${files.join(' or ')} has not changed`,
    (files) => `${files.join(' 或 ')} 尚未修改`,
  ),
  notRead: wording(
    (files: string[]) => `${files.join(' or ')} has not been read`,
    (files) => `${files.join(' 或 ')} 尚未阅读`,
  ),
  notMet: wording('the rule is not met', '规则尚未满足'),
  requiredCommand: wording('the required command', '要求的命令'),
}

export const VIOLATIONS = {
  ...LACKS,

  inReply: wording('the reply', '回复正文'),
  inThinking: wording('the thinking', '思考过程'),
  inCall: wording(
    (tool: string) => `the ${tool} call`,
    (tool) => `${tool} 调用`,
  ),
  inCommandOn: wording(
    (tool: string, file: string) => `the ${tool} call on ${file}`,
    (tool, file) => `涉及 ${file} 的 ${tool} 调用`,
  ),
  inCallOf: wording(
    (tool: string, file: string) => `the ${tool} of ${file}`,
    (tool, file) => `对 ${file} 的 ${tool} 调用`,
  ),
  withheldFile: wording('a file whose name is withheld', '名称已隐藏的文件'),
  filesAndMore: wording(
    (files: string, count: number) => `${files} and ${count} more`,
    (files, count) => `${before(files)}及另外 ${count} 个文件`,
  ),
  someCommand: wording('a command', '某条命令'),

  noMatchOf: wording(
    (pattern: string, parts: string[] = []) =>
      `The file has no match of \`${pattern}\`${parts.length > 0 ? ` in its ${parts.join(' or ')}` : ''}.`,
    (pattern, parts = []) =>
      `文件${parts.length > 0 ? `的 ${parts.join(' 或 ')} 部分` : ''}缺少 \`${pattern}\` 的匹配。`,
  ),
  answeredYes: wording(
    (question: string) => `A model that read it answered yes to this question: ${question}`,
    (question) => `模型读过之后，对这个问题回答了“是”：${question}`,
  ),

  causeLacks: wording(
    (cause: string, lack: string) => `${cause}: ${lack}`,
    (cause, lack) => `${cause}：${lack}`,
  ),
  unjudgedPlace: wording(
    (place: string) => `${place}, which could not be judged`,
    (place) => `${place}（无法判定）`,
  ),
  alterationIn: wording(
    (file: string, quote?: string) => `a change ${quote ? `to "${quote}" ` : ''}in ${file}`,
    (file, quote) => `${before(file)}中${quote ? `对“${quote}”` : ''}的修改`,
  ),
  removalFrom: wording(
    (file: string, quote?: string) => `${quote ? `the removal of "${quote}"` : 'a removal'} from ${file}`,
    (file, quote) => `${before(file)}中被移除的${quote ? `“${quote}”` : '内容'}`,
  ),
  quoteIn: wording(
    (quote: string, place: string) => `"${quote}" in ${place}`,
    (quote, place) => `${before(place)}中的“${quote}”`,
  ),
}
