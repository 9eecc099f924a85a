/** Ways to join texts, and words that many parts use. */
import { counted, wording } from './wording.ts'

export const COMMON = {
  list: wording(
    (items: string[]) => items.join(', '),
    (items) => items.join('、'),
  ),
  clauses: wording(
    (clauses: string[]) => clauses.join(', '),
    (clauses) => clauses.join('，'),
  ),
  sentence: wording(
    (words: string) => `${words}.`,
    (words) => `${words}。`,
  ),
  sentences: wording(
    (sentences: string[]) => sentences.join(' '),
    (sentences) => sentences.join(''),
  ),
  andMore: wording(
    (count: number) => `and ${count} more`,
    (count) => `另有 ${count} 项`,
  ),
  didYouMean: wording(
    (name: string) => `Did you mean ${name}?`,
    (name) => `是不是想写 ${name}？`,
  ),
  howToInstall: wording(
    'Run npm install --global --install-links with its git URL or tarball. The name on npm is not ours.',
    '请用它的 git 地址或压缩包运行 npm install --global --install-links。npm 上的同名包不是我们的。',
  ),
  rules: wording('Rules', '规则'),
  ruleCount: wording(
    (count: number) => counted(count, 'rule'),
    (count) => `${count} 条规则`,
  ),
  builtInRuleCount: wording(
    (count: number) => counted(count, 'built-in rule'),
    (count) => `${count} 条内置规则`,
  ),
  problemCount: wording(
    (count: number) => counted(count, 'problem'),
    (count) => `${count} 个问题`,
  ),
  ruleColumn: wording('Rule', '规则'),
}
