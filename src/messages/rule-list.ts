/** The tables of rules and of their problems. */
import { counted, wording } from './wording.ts'

export const RULE_LIST = {
  'group.broken': wording('Broken: not working as written', '损坏：没有按所写的方式工作'),
  'group.always': wording('Always: in the opening block of every request', '常驻：在每次请求的开场规则块里'),
  'group.stream': wording(
    'Enforced: checked against what the model does, and sent only when they fire',
    '强制：检查模型的行为，触发时才发送',
  ),
  'group.path': wording('Path: given with a matching file', '路径：遇到匹配的文件时告知'),
  'group.on-demand': wording('On demand: the model asks for them', '按需：由模型主动索取'),
  'group.manual': wording('Manual: given by /rules use NAME', '手动：用 /rules use NAME 告知'),
  'group.disabled': wording('Disabled', '已禁用'),
  'group.builtin': wording('Built in: enforced rules that come with the plugin', '内置：插件自带的强制规则'),
  'group.recommended': wording(
    'Recommended: built in, and off until .agents/rules.yml gives them an action',
    '推荐：内置规则，在 .agents/rules.yml 里指定动作后才会启用',
  ),

  'column.from': wording('From', '来源'),
  'column.cost': wording('Cost', '开销'),
  'column.action': wording('Action', '动作'),
  'column.state': wording('State', '状态'),
  'column.agents': wording('Agents', '代理'),
  'column.offBy': wording('Off by', '关闭原因'),
  'column.about': wording('About', '说明'),
  'column.place': wording('Place', '位置'),
  'column.severity': wording('Severity', '级别'),
  'column.problem': wording('Problem', '问题与修复方法'),

  'origin.project': wording('project', '项目'),
  'origin.global': wording('global', '全局'),
  'origin.plugin': wording('plugin', '插件'),
  'origin.builtin': wording('builtin', '内置'),

  'action.remind': wording('remind', '提醒'),
  'action.interrupt': wording('interrupt', '打断'),
  'action.ask': wording('ask', '询问'),
  'action.block': wording('block', '阻止'),
  'action.bySource': wording(
    (inCalls: string, inProse: string) => `${inCalls} in calls, ${inProse} in prose`,
    (inCalls, inProse) => `调用中${inCalls}，正文中${inProse}`,
  ),

  'state.fired': wording(
    (times: number) => `fired ${counted(times, 'time')}`,
    (times) => `触发 ${times} 次`,
  ),
  'state.overBudget': wording('over the budget', '超出上限'),
  'state.given': wording('given', '已告知'),

  problemsHeading: wording('Problems', '问题'),
  'severity.error': wording('error', '错误'),
  'severity.warning': wording('warning', '警告'),

  blockBudget: wording(
    (size: string, budget: string) => `The opening block takes ${size} of its ${budget} budget.`,
    (size, budget) => `开场规则块占用 ${size}，上限为 ${budget}。`,
  ),
}
