/** Where a rule does not hold up against its own examples, or against the instructions that it quotes. */
import { ended, wording } from '../wording.ts'

const aside = (notes: string[]): string => (notes.length > 0 ? `（${notes.join('，')}）` : '')

export const CLAIM_PROBLEMS = {
  claimedFileUnreadable: wording(
    (path: string, why: string) => `enforces names ${path}, which cannot be read: ${why}.`,
    (path, why) => `enforces 指定的 ${path} 无法读取：${ended(why)}`,
  ),
  claimedFileMissing: wording(
    (path: string) => `enforces names ${path}, which does not exist. Give its path from the project root.`,
    (path) => `enforces 指定的 ${path} 不存在。请写出它从项目根目录算起的路径。`,
  ),
  claimNamesNoRule: wording(
    (name: string) => `No rule is named ${name}. Under enforces, each key is a name that \`list\` shows.`,
    (name) => `没有名为 ${name} 的规则。enforces 下的每个字段都应是 \`list\` 列出的名称。`,
  ),
  noLongerSays: wording(
    (path: string, words: string) => `${path} no longer says "${words}".`,
    (path, words) => `${path} 中已经没有“${words}”。`,
  ),
  nearestInstruction: wording(
    (line: number, text: string) => `The nearest is line ${line}: "${text}".`,
    (line, text) => `最接近的是第 ${line} 行：“${text}”。`,
  ),
  quoteAnew: wording('Quote what it says now, or remove the rule.', '请引用它现在的说法，或删除这条规则。'),
  quotationIsAmbiguous: wording(
    (words: string, count: number, path: string) =>
      `"${words}" is in ${count} instructions of ${path}, so it counts for none. Quote more of the one that is meant.`,
    (words, count, path) =>
      `“${words}”出现在 ${path} 的 ${count} 条要求中，所以哪一条都不算。请把所指的那一条引用得更完整些。`,
  ),
  documentLeadsOut: wording('it leads outside the project', '它指向项目之外'),
  documentIsNoFile: wording('it is not a file', '它不是文件'),
  documentTooLarge: wording(
    (limit: string) => `it is over the limit of ${limit}. Split it`,
    (limit) => `它超过了 ${limit} 的上限。请拆分它`,
  ),
  documentHoldsNul: wording(
    'it holds NUL characters. Save it as UTF-8 text',
    '它含有 NUL 字符。请保存为 UTF-8 文本',
  ),
  documentTooDeep: wording(
    (seconds: number) => `its Markdown is nested too deeply, or takes over ${seconds} s to read. Split it`,
    (seconds) => `其中的 Markdown 嵌套过深，或读取耗时超过 ${seconds} 秒。请拆分它`,
  ),
  exampleNumber: wording(
    (at: number, count: number) => `number ${at} of ${count}`,
    (at, count) => `第 ${at} 个，共 ${count} 个`,
  ),
  exampleFiresOn: wording(
    (place: string) => `on ${place}`,
    (place) => `位置：${place}`,
  ),
  firesOnValidExample: wording(
    (which: string[]) =>
      `${['The rule fires on this valid example', ...which].join(', ')}. Narrow the condition, or correct the example.`,
    (which) => `规则在这个 valid 示例上触发了${aside(which)}。请收紧条件，或改正示例。`,
  ),
  missesInvalidExample: wording(
    (which: string[]) =>
      `${['The rule does not fire on this invalid example', ...which].join(', ')}. Widen the condition or scope, or correct the example.`,
    (which) => `规则没有在这个 invalid 示例上触发${aside(which)}。请放宽条件或作用范围，或改正示例。`,
  ),
}
