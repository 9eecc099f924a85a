/** What is wrong with a rule file's text and header. */
import { spaced, wording } from '../wording.ts'

export const HEADER_PROBLEMS = {
  unknownKey: wording(
    (key: string, meant: string) => `The key ${key} is unknown, so it is ignored. Did you mean ${meant}?`,
    (key, meant) => `没有 ${key} 这个字段，已被忽略。是不是想写 ${meant}？`,
  ),
  keyGivenTwice: wording(
    (key: string) => `The key ${key} is given twice, and the last one wins. Remove the other.`,
    (key) => `字段 ${key} 写了两次，以最后一次为准。请删掉另一处。`,
  ),
  keyLacksColon: wording(
    (key: string) => `${key} is ignored without a colon. Write "${key}: value".`,
    (key) => `${key} 后面缺少冒号，已被忽略。请写成“${key}: 值”。`,
  ),
  wordIgnored: wording(
    (key: string, takes: string, word: string) => `${key} takes ${takes}, so "${word}" is ignored.`,
    (key, takes, word) => `“${word}”已被忽略：${key} 的值应为${spaced(takes)}。`,
  ),
  takesFlag: wording('true or false', 'true 或 false'),
  takesCount: wording('a whole number, 0 or more', '不小于 0 的整数'),
  takesOneOf: wording(
    (choices: string[]) => `one of ${choices.join(', ')}`,
    (choices) => `${choices.join('、')} 之一`,
  ),
  strayInList: wording(
    'This line is no key and no list item, so it is ignored. Start it with "- ".',
    '这一行既不是字段也不是列表项，已被忽略。请以“- ”开头。',
  ),
  strayInHeader: wording(
    'This line is no key and no list item, so it is ignored. Write it as "key: value".',
    '这一行既不是字段也不是列表项，已被忽略。请写成“字段: 值”。',
  ),
  valueNotYaml: wording(
    "This value is not valid YAML, so it is read as written. To be sure, put it in 'single quotes'.",
    '这个值不是有效的 YAML，已按原样读取。为保险起见，请用单引号把它括起来。',
  ),
  contradictsAction: wording(
    (key: string, given: string, action: string) =>
      `${key}: ${given} contradicts action: ${action}, so it is ignored. Remove it.`,
    (key, given, action) => `${key}: ${given} 与 action: ${action} 矛盾，已被忽略。请删掉它。`,
  ),
  takenForPreset: wording(
    (name: string) =>
      `"${name}" is taken as a preset's name. agents takes main, sub, * and names of presets.`,
    (name) => `“${name}”被当作预设的名称。agents 的值应为 main、sub、* 或预设的名称。`,
  ),
  headerNotOpened: wording(
    'This header lacks its opening ---, so it is read as body. Add --- above it.',
    '头部缺少开头的 ---，已被当作正文。请在它上方加上 ---。',
  ),
  headerNotClosed: wording(
    'This header is never closed, so it is read as body. Add --- below it.',
    '头部没有结束，已被当作正文。请在它下方加上 ---。',
  ),
  importNotFollowed: wording(
    '@path imports are not followed. Put the text here, or link to the file.',
    '@path 导入不会被展开。请把内容写在这里，或链接到该文件。',
  ),
  invisibleCharacter: wording(
    (code: string) => `The invisible character U+${code} can hide instructions from a reader. Remove it.`,
    (code) => `不可见字符 U+${code} 可能藏有读者看不到的指令。请删掉它。`,
  ),
  referenceNotFollowed: wording(
    "Kiro's #[[file:…]] is not followed. The model sees only the path, and may read it.",
    'Kiro 的 #[[file:…]] 不会被展开。模型只会看到路径，可以自行读取。',
  ),
  holdsNul: wording(
    'Skipped: the file holds NUL characters. Save it as UTF-8 text.',
    '已跳过：文件含有 NUL 字符。请保存为 UTF-8 文本。',
  ),
  invalidBytes: wording(
    'Some bytes are not valid text. Save the file as UTF-8.',
    '有些字节不是有效的文本。请把文件保存为 UTF-8。',
  ),
  takesClaims: wording(
    "{ file: AGENTS.md, says: 'Use pnpm, never npm' }, or a list of those",
    "{ file: AGENTS.md, says: '只用 pnpm，不用 npm' } 或由它组成的列表",
  ),
  quoteClaim: wording(
    "Put the words in 'single quotes', since YAML splits them at a comma or a colon.",
    '请用单引号把这段话括起来，否则 YAML 会在逗号或冒号处把它拆开。',
  ),
  brokenSteps: wording(
    'This example is ignored. steps takes a list of { change: PATH, text, was }, { run: COMMAND, fails, output }, { read: PATH, text } and { say: TEXT }.',
    '这个示例已被忽略。steps 应为列表，每项是 { change: 路径, text, was }、{ run: 命令, fails, output }、{ read: 路径, text } 或 { say: 文本 }。',
  ),
  brokenExample: wording(
    (sources: string) =>
      `This example is ignored. It takes text, and may have was, path, by, branch, tool and source (${sources}).`,
    (sources) =>
      `这个示例已被忽略。它必须有 text，还可以有 was、path、by、branch、tool 和 source（${sources}）。`,
  ),
  brokenExamples: wording(
    'examples takes two lists, invalid and valid, so this is ignored.',
    '此项已被忽略：examples 应包含 invalid 和 valid 两个列表。',
  ),
  unknownInclusion: wording(
    (word: string) => `"${word}" is ignored. inclusion takes always, fileMatch, manual or auto.`,
    (word) => `“${word}”已被忽略：inclusion 的值应为 always、fileMatch、manual 或 auto。`,
  ),
  unknownType: wording(
    (word: string) => `"${word}" is ignored. type takes always_apply, agent_requested or manual.`,
    (word) => `“${word}”已被忽略：type 的值应为 always_apply、agent_requested 或 manual。`,
  ),
  noFileMatchPattern: wording(
    'fileMatch has no fileMatchPattern, so the rule is given only on request. Add one.',
    'fileMatch 缺少 fileMatchPattern，这条规则只会在要求时提供。请补上它。',
  ),
  unknownTrigger: wording(
    (word: string) => `The trigger "${word}" is ignored. Use always_on, glob, model_decision or manual.`,
    (word) => `trigger 的值“${word}”已被忽略。请用 always_on、glob、model_decision 或 manual。`,
  ),
  triggerLacksGlobs: wording(
    'The trigger is glob, but no globs are given. Add a globs key.',
    'trigger 是 glob，但没有给出任何 glob。请加上 globs 字段。',
  ),
  globMatchesNothing: wording(
    (glob: string, advice: string) => `The glob "${glob}" matches nothing. ${advice}`,
    (glob, advice) => `glob“${glob}”匹配不到任何文件。${advice}`,
  ),
  globsRunTogether: wording(
    (glob: string) => `"${glob}" is read as one glob. Put commas between globs.`,
    (glob) => `“${glob}”被当作一个 glob。请用逗号分隔多个 glob。`,
  ),
  globTooLong: wording(
    (limit: number) => `Keep it under ${limit} characters.`,
    (limit) => `请不要超过 ${limit} 个字符。`,
  ),
  globIsEmpty: wording('Name the files that it means.', '请写明它指哪些文件。'),
  globNotClosed: wording(
    (open: string, close: string) => `Close its ${open} with ${close}.`,
    (open, close) => `请用 ${close} 闭合其中的 ${open}。`,
  ),
  globHasManyStars: wording(
    (stars: number, globstars: number) => `Use at most ${stars} * in a name and ${globstars} ** in all.`,
    (stars, globstars) => `每段名称里最多用 ${stars} 个 *，整个 glob 里最多用 ${globstars} 个 **。`,
  ),
  ruleHasNoBody: wording(
    'The rule has no body, so it is disabled. Write one, or delete the file.',
    '这条规则没有正文，已被禁用。请写上正文，或删除该文件。',
  ),
  hookifyUnused: wording(
    (why: string) => `This hookify rule is not used: ${why}`,
    (why) => `这条 hookify 规则未被采用：${why}`,
  ),
  hookifyEvent: wording(
    (event: string) =>
      `there is no event ${event} here. For work that must be done before the end, use requireCommand.`,
    (event) => `这里没有 ${event} 事件。结束前必须完成的工作，请用 requireCommand。`,
  ),
  hookifyClause: wording(
    (field: string, operator: string) =>
      `its condition on "${field}", by ${operator}, cannot be judged here.`,
    (field, operator) => `它用 ${operator} 对“${field}”设的条件在这里无法判定。`,
  ),
  hookifyLacksPattern: wording(
    'it has no pattern that could match a command or a change.',
    '它没有能匹配命令或改动的模式。',
  ),
  hookifyAction: wording(
    (action: string) => `hookify has no action ${action}, so the rule only reminds.`,
    (action) => `hookify 没有 ${action} 这个动作，这条规则只会提醒。`,
  ),
  scopeForms: wording(
    'Use text, thinking, tool, tool:NAME, tool:NAME(glob) or tool(glob).',
    '请用 text、thinking、tool、tool:名称、tool:名称(glob) 或 tool(glob)。',
  ),
  useHostsToolName: wording(
    (tool: string) => `In every agent, use dsh's name: tool:${tool}.`,
    (tool) => `无论在哪个代理中，都请用 dsh 的名称：tool:${tool}。`,
  ),
  writeToolPrefix: wording(
    (tool: string, forms: string) => `If there is one, write tool:${tool}. ${forms}`,
    (tool, forms) => `如果确有这个工具，请写成 tool:${tool}。${forms}`,
  ),
  scopeIgnored: wording(
    (scope: string, advice: string) => `The scope "${scope}" is ignored. ${advice}`,
    (scope, advice) => `作用范围“${scope}”已被忽略。${advice}`,
  ),
  scopeMeansTool: wording(
    (scope: string, tool: string, advice: string) =>
      `The scope "${scope}" means a tool named ${tool}. ${advice}`,
    (scope, tool, advice) => `作用范围“${scope}”指的是名为 ${tool} 的工具。${advice}`,
  ),
  keyIsEmpty: wording(
    (key: string, result: string) => `${key} is empty, so ${result}. Fill it in, or remove it.`,
    (key, result) => `${key} 是空的，${result}。请填写或删掉它。`,
  ),
  soNothingEnforced: wording('nothing is enforced', '因此不会强制执行任何要求'),
  soKeyIgnored: wording('it is ignored', '已被忽略'),
  valueIgnored: wording(
    (key: string, takes: string) => `${key} takes ${takes}, so this is ignored.`,
    (key, takes) => `此项已被忽略：${key} 的值应为${spaced(takes)}。`,
  ),
  keyLacksCondition: wording(
    'This key does nothing without a condition. Add one.',
    '没有条件时，这个字段不起作用。请加上一个条件。',
  ),
  keyNeeds: wording(
    (key: string, needs: string) => `${key} does nothing without ${needs}.`,
    (key, needs) => `${key} 不起作用：它需要${spaced(needs)}。`,
  ),
  needsObligation: wording('an obligation, such as requireCommand', '一项义务，例如 requireCommand'),
  needsCondition: wording('a condition', '一个条件'),
}
