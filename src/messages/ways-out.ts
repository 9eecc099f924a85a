/** What the user can do about a denial. Each completes "You can …" or "The user can …". */
import { wording } from './wording.ts'

export const WAYS_OUT = {
  'way.youCan': wording(
    (way: string) => `You can ${way}.`,
    (way) => `你可以${way}。`,
  ),
  'way.reload': wording('run `/rules reload`', '运行 `/rules reload`'),
  'way.overrule': wording(
    (reload: string) => `do it by hand, or turn the rule off or narrow it and ${reload}`,
    (reload) => `自己动手，也可以关闭这条规则或缩小其范围，再${reload}`,
  ),
  'way.forgive': wording(
    (commands: string[]) => `release what is owed with ${commands.join(' and ')}`,
    (commands) => `用 ${commands.join(' 和 ')} 豁免待办事项`,
  ),
  'way.approve': wording(
    'ask for the call again and approve it, or do it by hand',
    '要求再次调用并批准，也可以自己动手',
  ),
  'way.beAsked': wording(
    (otherwise: string) =>
      `approve the call in a mode that asks, as nobody can be asked in Full access, a subagent or a headless run. Failing that, ${otherwise}`,
    (otherwise) =>
      `换用会询问的权限模式后批准这次调用：在完全权限（Full access）、子代理或无界面运行中，无法询问任何人。或者${otherwise}`,
  ),
  'way.stage': wording(
    'stage the mended file with `git add`, and commit it',
    '用 `git add` 暂存改正后的文件，再提交',
  ),
}
