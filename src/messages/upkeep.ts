/** The replies of `/rules reload`, `forgive`, `doctor`, `restart` and `adopt`. */
import { counted, wording } from './wording.ts'

export const UPKEEP = {
  'reload.done': wording(
    (files: number, loaded: string) => `Reloaded, ${counted(files, 'file')} changed: ${loaded}.`,
    (files, loaded) => `已重新加载，${files} 个文件有改动：${loaded}。`,
  ),
  'reload.failed': wording(
    (why: string) => `The rules stay as they were. ${why}`,
    (why) => `规则保持不变。${why}`,
  ),
  'reload.outdated': wording(
    'The rules stay as they were, as the files have changed again since they were shown. Look at them again, then reload.',
    '文件在显示之后又有改动，所以规则保持不变。请重新查看，再加载。',
  ),
  'reload.newBlock': wording(
    'The model gets the new block with your next message.',
    '模型会随你的下一条消息收到新的规则块。',
  ),
  'reload.newPrompt': wording(
    "The system prompt changes, so the next request cannot use the provider's cached prefix.",
    '系统提示词变了，下一次请求无法使用服务商缓存的前缀。',
  ),
  'block.loaded': wording(
    (rules: number, size: string, troubled: number) =>
      `${counted(rules, 'rule')} loaded, ${size}, ${troubled === 0 ? 'no problems' : `${troubled} with problems. /rules lists them`}`,
    (rules, size, troubled) =>
      `共 ${rules} 条规则，${size}，${troubled === 0 ? '没有问题' : `${troubled} 个文件有问题，/rules 会列出它们`}`,
  ),

  'forgive.nothing': wording(
    (name?: string) => (name ? `Nothing is owed under ${name}.` : 'Nothing is owed.'),
    (name) => (name ? `${name} 没有待办事项。` : '没有待办事项。'),
  ),
  'forgive.done': wording(
    (names: string) => `Forgiven: ${names}.`,
    (names) => `已豁免：${names}。`,
  ),
  'forgive.stillHold': wording(
    'The rules still hold for what the agent does next.',
    '规则对代理之后的操作仍然有效。',
  ),

  'doctor.well': wording('Everything is healthy.', '一切正常。'),
  'doctor.ailing': wording(
    (count: number, names: string) => `${counted(count, 'part')} not healthy: ${names}.`,
    (count, names) => `${count} 个组件不正常：${names}。`,
  ),
  'doctor.broken': wording(
    (count: number) => `${counted(count, 'rule')} broken.`,
    (count) => `${count} 条规则损坏。`,
  ),
  'doctor.problems': wording(
    (count: number) => `${counted(count, 'problem')} in the rule files.`,
    (count) => `规则文件里有 ${count} 个问题。`,
  ),
  'doctor.reload': wording(
    (files: number, errors: number) =>
      `${counted(files, 'file')} changed on disk${errors > 0 ? `, with ${counted(errors, 'error')}. Mend that, then use` : '. Use'} /rules reload.`,
    (files, errors) =>
      `磁盘上有 ${files} 个文件已改动${errors > 0 ? `，其中有 ${errors} 个错误。请先修正，再` : '。请'}执行 /rules reload。`,
  ),
  'doctor.heading': wording("The plugin's parts", '插件的组件'),
  'doctor.part': wording('Part', '组件'),
  'doctor.health': wording('Health', '状况'),
  'doctor.why': wording('Why', '原因'),
  'doctor.healthy': wording('healthy', '正常'),
  'doctor.degraded': wording('degraded', '降级'),
  'doctor.unhealthy': wording('unhealthy', '故障'),
  'restart.done': wording(
    (name: string) => `Restarted ${name}.`,
    (name) => `已重启 ${name}。`,
  ),

  'adopt.asked': wording(
    (files: string) => `The agent has been asked to turn ${files} into rules.`,
    (files) => `已请代理把 ${files} 转成规则。`,
  ),
  'adopt.queued': wording(
    (files: string) => `The agent will turn ${files} into rules when this turn has ended.`,
    (files) => `本轮结束后，代理会把 ${files} 转成规则。`,
  ),
  'adopt.whenInForce': wording(
    'They take effect when you use /rules reload.',
    '执行 /rules reload 后，这些规则才会生效。',
  ),
  'adopt.outside': wording(
    'That file is outside the project. Copy it in, and name the copy.',
    '该文件在项目之外。请把它复制到项目里，再指明那份副本。',
  ),
  'adopt.noFile': wording(
    (named?: string) =>
      `${named ? `There is no file ${named}.` : "The project's root has no AGENTS.md or CLAUDE.md."} Name the file that holds your instructions: /rules adopt FILE`,
    (named) =>
      `${named ? `没有 ${named} 这个文件。` : '项目根目录没有 AGENTS.md 或 CLAUDE.md。'}请指明你的要求写在哪个文件里：/rules adopt FILE`,
  ),
  'adopt.readOnly': wording(
    'This session is read-only. Let it write to the workspace, and try again.',
    '本会话是只读的。请允许它写入工作区，然后重试。',
  ),
  'adopt.belowRoot': wording(
    (root: string) =>
      `This session cannot write to the project's root. Start one in ${root}, and try again there.`,
    (root) => `本会话无法写入项目根目录。请在 ${root} 新建会话，再在那里重试。`,
  ),
  'adopt.noShellTool': wording(
    'This agent has no shell to check its rules in. Choose one that has.',
    '这个代理没有可用来检查规则的 shell。请换一个有 shell 的代理。',
  ),
  'adopt.noShell': wording('This profile has no shell.', '当前 profile 没有 shell。'),
  'adopt.deadShell': wording(
    "The agent's shell cannot run anything. Mend that, and try again.",
    '代理的 shell 无法运行任何命令。请先修复，然后重试。',
  ),
  'adopt.noProgram': wording(
    "The agent's shell cannot start the command line that checks rules.",
    '代理的 shell 无法启动用来检查规则的命令行。',
  ),
  'adopt.needsNode': wording(
    'Put Node 22.12 or later on its PATH, and restart dsh.',
    '请把 Node 22.12 或更高版本加入它的 PATH，然后重启 dsh。',
  ),
  'adopt.needsCopy': wording(
    (command: string, how: string) =>
      `If it cannot see the plugin's files, as on another machine, install ${command} for it. ${how}`,
    (command, how) => `如果它看不到插件的文件（例如在另一台机器上），请为它安装 ${command}。${how}`,
  ),
}
