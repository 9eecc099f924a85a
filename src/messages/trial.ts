/** What `test` says of a text: which rules fire, and why the others do not. */
import { counted, wording } from './wording.ts'

export const TRIAL = {
  'test.usage': wording(
    (synopsis: string) => `Usage: ${synopsis}`,
    (synopsis) => `用法：${synopsis}`,
  ),
  'test.fires': wording(
    (names: string[]) => `Fires: ${names.join(', ')}.`,
    (names) => `会触发：${names.join('、')}。`,
  ),
  'test.firesNothing': wording('Fires nothing.', '不会触发任何规则。'),
  'test.noRuleFires': wording('No rule fires.', '没有规则触发。'),
  'test.asCall': wording(
    (tool: string, file?: string) => `Judged as a call of ${tool}${file ? ` on ${file}` : ''}.`,
    (tool, file) => `按${file ? `对 ${file} 的` : ''} ${tool} 调用来判定。`,
  ),
  'test.as.text': wording('Judged as text.', '按回复正文来判定。'),
  'test.as.thinking': wording('Judged as thinking.', '按思考过程来判定。'),
  'test.remind': wording('reminds', '会提醒'),
  'test.interrupt': wording('interrupts', '会打断'),
  'test.ask': wording('asks', '会询问'),
  'test.block': wording('blocks', '会阻止'),
  'test.theCall': wording('the call', '该调用'),
  'test.setsOff': wording(
    (place: string, condition: string) => `${place} sets off ${condition}`,
    (place, condition) => `${place} 引发 ${condition}`,
  ),
  'test.fails': wording(
    (place: string, condition: string) => `${place} fails ${condition}`,
    (place, condition) => `${place} 未通过 ${condition}`,
  ),
  'test.matches': wording(
    (place: string, condition: string) => `${place} matches ${condition}`,
    (place, condition) => `${place} 匹配 ${condition}`,
  ),
  'test.didNotFire': wording('Did not fire', '未触发'),
  'test.builtIn': wording(
    (count: number) => `${counted(count, 'built-in rule')} (-v lists them)`,
    (count) => `${count} 条内置规则（加 -v 可列出）`,
  ),

  'whyNot.agent': wording(
    (key: string) => `agent: it has ${key}`,
    (key) => `代理不符：它设置了 ${key}`,
  ),
  'whyNot.disabled': wording(
    (cause: string) => `disabled: by ${cause}`,
    (cause) => `已禁用，原因：${cause}`,
  ),
  'whyNot.broken': wording('broken: it has no usable condition or scope', '损坏：没有可用的条件或作用范围'),
  'whyNot.scope': wording(
    (scopes: string[]) => `scope: it watches ${scopes.join(', ')}`,
    (scopes) => `作用范围不符：它只看 ${scopes.join('、')}`,
  ),
  'whyNot.glob': wording(
    (globs: string[], file?: string) =>
      `glob: it is for ${globs.join(', ')}, and ${file === undefined ? 'no file is given' : `the file is ${file}`}`,
    (globs, file) =>
      `路径不符：它针对 ${globs.join('、')}，${file === undefined ? '但没有给出文件' : `而文件是 ${file}`}`,
  ),
  'whyNot.ownFile': wording(
    'own file: a rule does not fire on itself',
    '这是它自己的文件：规则不会对自身触发',
  ),
  'whyNot.unjudged': wording(
    (reason: string) => `not judged: ${reason}`,
    (reason) => `无法判定：${reason}`,
  ),
  'whyNot.excused': wording(
    'excused: a comment makes an exception for the match',
    '已豁免：注释为该匹配声明了例外',
  ),
  'whyNot.noMatch': wording(
    (hint?: string) => `no match${hint ? `: ${hint}` : ''}`,
    (hint) => `不匹配${hint ? `：${hint}` : ''}`,
  ),
  'whyNot.limits': wording(
    (keys: string) => `no match, or none that ${keys} lets count`,
    (keys) => `不匹配，或匹配已被 ${keys} 排除`,
  ),
  'whyNot.noCommand': wording(
    'it is about shell commands, which --tool bash gives',
    '它针对 shell 命令，请加上 --tool bash',
  ),
  'whyNot.noLanguage': wording(
    'without a file, its astCondition has no language',
    '没有给出文件，无法确定 astCondition 的语言',
  ),
  'whyNot.noTextBefore': wording(
    (key: string) => `${key} needs the text before a change`,
    (key) => `${key} 需要修改前的文本`,
  ),
}
