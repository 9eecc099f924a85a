/** What goes wrong in finding rule files, in reading the settings, and in fitting the rules into the budget. */
import { ended, wording } from '../wording.ts'

export const FILE_PROBLEMS = {
  fileTooLarge: wording(
    (size: number, limit: number) =>
      `Skipped: ${size} bytes is over maxFileBytes (${limit}). Split the file, or raise the limit.`,
    (size, limit) => `已跳过：文件有 ${size} 字节，超过了 maxFileBytes（${limit}）。请拆分文件，或调高上限。`,
  ),
  skippedBecause: wording(
    (why: string) => `Skipped: ${why}`,
    (why) => `已跳过：${why}`,
  ),
  fileUnreadable: wording(
    (reason: string) => `Skipped: the file cannot be read. Check its permissions (${reason}).`,
    (reason) => `已跳过：无法读取该文件。请检查它的权限（${reason}）。`,
  ),
  unlinkedFile: wording(
    'this file holds only a path, as a link does that git has checked out with core.symlinks=false. Run `git config core.symlinks true`, delete the file and check it out again, or put a copy in its place',
    '这个文件里只有一个路径，像是 git 在 core.symlinks=false 时检出的链接。请运行 `git config core.symlinks true`，删除该文件后重新检出，或者在原处放一份副本',
  ),
  pastLimit: wording(
    (limit: string) => `this and all after it are past the limit of ${limit}. Merge or remove some.`,
    (limit) => `从这里起的内容都超出了 ${limit}的上限。请合并或删除一些。`,
  ),
  limitOfFolders: wording(
    (count: number) => `${count} folders`,
    (count) => `${count} 个目录`,
  ),
  limitOfFiles: wording(
    (count: number) => `${count} files`,
    (count) => `${count} 个文件`,
  ),
  linkLeadsOut: wording(
    'this link leads out of the project. Copy the rules, or name the folder in your own profile.',
    '这个链接指向项目之外。请把规则复制过来，或在你自己的 profile 中指定该目录。',
  ),
  linkLeadsTooHigh: wording(
    'this link leads to the project root, the home folder or above. Link to a folder of rules.',
    '这个链接指向项目根目录、主目录或更上层。请链接到存放规则的目录。',
  ),
  folderTooDeep: wording(
    (limit: number) => `this is more than ${limit} folders deep. Move it up.`,
    (limit) => `这里的目录深度超过 ${limit} 层。请把它移到上层。`,
  ),
  folderUnreadable: wording(
    (reason: string) => `the folder cannot be read. Check its permissions and links (${reason}).`,
    (reason) => `无法读取该目录。请检查它的权限和链接（${reason}）。`,
  ),
  hookifyNameLacksLocal: wording(
    (name: string) => `Not read, by hookify or here. To use it, name it ${name}.`,
    (name) => `hookify 和本插件都不会读取它。要使用它，请改名为 ${name}。`,
  ),
  linkNotInstalled: wording(
    'this link leads nowhere. Install what it leads to, or remove it.',
    '这个链接的目标不存在。请安装它指向的内容，或删除它。',
  ),
  notRegularFile: wording(
    'this is a broken link, or not a regular file. Fix or remove it.',
    '这是失效的链接，或者不是普通文件。请修复或删除它。',
  ),
  linkToNoRuleFile: wording(
    'in a project, a link must lead to a .md or .mdc file. Copy the text instead.',
    '项目中的链接必须指向 .md 或 .mdc 文件。请改为复制其内容。',
  ),
  notRulesFolder: wording(
    'this is not a folder. Make it one, and put each rule in a .md file there.',
    '这不是目录。请把它改成目录，每条规则放在其中的一个 .md 文件里。',
  ),
  folderLinkIsBroken: wording(
    'this link leads nowhere. Fix or remove it.',
    '这个链接的目标不存在。请修复或删除它。',
  ),
  sourceFolderMissing: wording(
    'this folder does not exist. Create it, or take it out of sources.',
    '这个目录不存在。请创建它，或把它从 sources 中去掉。',
  ),
  linkIsBroken: wording('it is a link that leads nowhere', '它是一个目标不存在的链接'),
  outerRulesUnread: wording(
    (folder: string) =>
      `This project is a submodule, so these rules of the outer project are not read. To have them hold, start in "${folder}".`,
    (folder) => `本项目是子模块，所以不会读取外层项目的这些规则。要让它们生效，请从“${folder}”启动。`,
  ),
  submoduleIsEmpty: wording(
    'This submodule is not checked out, so any rules in it are not read. Run `git submodule update --init`.',
    '这个子模块尚未检出，所以不会读取其中的规则。请运行 `git submodule update --init`。',
  ),
  rulesOutsideCone: wording(
    'The sparse checkout leaves these rules out, so they are not read. Run `git sparse-checkout add .agents`.',
    '稀疏检出不包含这些规则，所以不会读取它们。请运行 `git sparse-checkout add .agents`。',
  ),
  absoluteGlob: wording(
    (glob: string, meant: string) =>
      `The glob "${glob}" is taken from the project root, where it matches nothing. Write ${meant} instead.`,
    (glob, meant) => `glob“${glob}”从项目根目录算起，匹配不到任何文件。请改写成 ${meant}。`,
  ),
  globForFutureFolder: wording(
    (glob: string) => `For a folder that the project will have, write .${glob}.`,
    (glob) => `如果指的是项目以后才会有的目录，请写 .${glob}。`,
  ),
  sourceGaveNoList: wording(
    (limit: number) => `it must return a list of at most ${limit} { name, text }`,
    (limit) => `它必须返回由 { name, text } 组成的列表，最多 ${limit} 项`,
  ),
  sourceRuleTooLarge: wording(
    (limit: number) => `Skipped: it is over maxFileBytes (${limit}). Split it, or raise the limit.`,
    (limit) => `已跳过：它超过了 maxFileBytes（${limit}）。请拆分它，或调高上限。`,
  ),
  sourceFailed: wording(
    (reason: string) => `This rule source failed: ${reason}. /rules reload tries it again.`,
    (reason) => `这个规则来源出错了：${ended(reason)}可用 /rules reload 重试。`,
  ),
  noFileService: wording(
    'this profile has no file system service (ctx.fs)',
    '当前 profile 没有文件系统服务（ctx.fs）',
  ),
  noRuleFilesRead: wording(
    (reason: string) => `No rule files were read: ${reason}.`,
    (reason) => `没有读取任何规则文件：${ended(reason)}`,
  ),
  budgetFitsNoRule: wording(
    (limit: number) => `Not sent: maxBytes (${limit}) is too small for any rule. Raise it.`,
    (limit) => `未发送：maxBytes（${limit}）太小，放不下任何规则。请调高它。`,
  ),
  rulesOverBudget: wording(
    (limit: number) => `Not sent: the rules are over maxBytes (${limit}). Shorten them, or raise it.`,
    (limit) => `未发送：规则总量超过了 maxBytes（${limit}）。请精简规则，或调高它。`,
  ),
  listingOverBudget: wording(
    (limit: number) =>
      `Not listed, so the model cannot know of it: the listing may take a quarter of maxBytes (${limit}). Raise it.`,
    (limit) => `未列出，模型无从得知这条规则：清单最多只能占 maxBytes（${limit}）的四分之一。请调高它。`,
  ),
  ruleOverBudget: wording(
    (limit: number) => `Cut short: the rule is over maxBytes (${limit}). Shorten it, or raise the limit.`,
    (limit) => `已被截短：这条规则超过了 maxBytes（${limit}）。请精简它，或调高上限。`,
  ),
  builtInsUnreadable: wording(
    (reason: string) => `The built-in rules cannot be read. Reinstall the plugin (${reason}).`,
    (reason) => `无法读取内置规则。请重新安装插件（${reason}）。`,
  ),
  settingsMisnamed: wording(
    'This file is not read. Name it rules.yml.',
    '这个文件不会被读取。请改名为 rules.yml。',
  ),
  settingsLinkLeadsOut: wording(
    'it is a link, and not to a YAML file inside the project',
    '它是链接，而且指向的不是项目内的 YAML 文件',
  ),
  settingsTooLarge: wording('it is no file of at most 256 KB', '它不是文件，或者超过了 256 KB'),
  settingsBelowRoot: wording(
    'Only the project root has settings, so this file is not read.',
    '只有项目根目录才能有设置，所以不会读取这个文件。',
  ),
  settingsNotYaml: wording(
    (reason: string) => `This file is ignored, as it is not valid YAML: ${reason}.`,
    (reason) => `这个文件不是有效的 YAML，已被忽略：${ended(reason)}`,
  ),
  settingsNoMapping: wording(
    'This file takes the keys sources, action, rules and enforces, so this is ignored.',
    '此项已被忽略：这个文件应由 sources、action、rules 和 enforces 这些字段组成。',
  ),
  takesClaimsByRule: wording(
    "a mapping from rules' names to { file, says }",
    '从规则名到 { file, says } 的映射',
  ),
  unknownSetting: wording(
    (key: string, advice: string) => `The key ${key} is ignored. ${advice}`,
    (key, advice) => `字段 ${key} 已被忽略。${advice}`,
  ),
  settingsKeys: wording(
    'The keys are sources, action, rules and enforces.',
    '可用的字段有 sources、action、rules 和 enforces。',
  ),
  takesSettingsByRule: wording(
    "a mapping from rules' names to off or an action",
    '从规则名到 off 或某个动作的映射',
  ),
  takesOffOr: wording(
    (actions: string) => `off, or ${actions}`,
    (actions) => `off，或 ${actions}`,
  ),
  takesFolderOr: wording(
    (tools: string) => `${tools}, or a folder inside the project`,
    (tools) => `${tools}，或项目内的目录`,
  ),
  settingMisnamesRule: wording(
    (name: string, meant: string) => `No rule is named ${name}. Did you mean ${meant}?`,
    (name, meant) => `没有名为 ${name} 的规则。是不是想写 ${meant}？`,
  ),
  settingNamesNoRule: wording(
    (name: string) => `No rule is named ${name}. Remove the line.`,
    (name) => `没有名为 ${name} 的规则。请删掉这一行。`,
  ),
  settingForOthersRule: wording(
    (name: string) => `${name} is not this project's rule, so the project cannot change it.`,
    (name) => `${name} 不是本项目的规则，项目不能更改它。`,
  ),
  settingLacksCondition: wording(
    (name: string) => `${name} has no condition, so an action does nothing. It can only be off.`,
    (name) => `${name} 没有条件，设置动作不起作用。它只能设为 off。`,
  ),
}
