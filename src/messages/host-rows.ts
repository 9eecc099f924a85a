/** What we put in place of the host's own rows and prompts. */
import { wording } from './wording.ts'

export const HOST_ROWS = {
  // `stats` takes a question that starts with "The rule" for one that 0.2.0 stored.
  approvalQuestion: wording(
    (reasons: string[]) => ['This call needs your approval.', ...reasons].join('\n'),
    (reasons) => ['这次调用需要你的批准。', ...reasons].join('\n'),
  ),
  ruleAsks: wording(
    (rule: string, about: string, advice: string) => `The rule ${rule} asks about ${about}: ${advice}`,
    (rule, about, advice) => `规则 ${rule} 请你确认：${about}。\n${advice}`,
  ),
  // Sessions store this English, by which the page knows a denied call.
  callDenied: wording(
    (rules: string) => `Denied by the rule ${rules}`,
    (rules) => `已被规则 ${rules} 拒绝`,
  ),
  callNotApproved: wording(
    (rules: string) => `Not approved under the rule ${rules}`,
    (rules) => `未获批准（规则 ${rules}）`,
  ),
  callUnasked: wording(
    (rules: string) => `Denied, as the rule ${rules} needs approval and nobody can be asked`,
    (rules) => `已拒绝：规则 ${rules} 需要批准，但此处无法询问任何人`,
  ),
  callBeforeRule: wording(
    (rules: string) => `Not run, as the model had yet to see the rule ${rules}`,
    (rules) => `未执行：模型尚未看过规则 ${rules}`,
  ),
  programEndedByDenial: wording(
    (rules: string) => `Ended, as the rule ${rules} denied one of its calls`,
    (rules) => `已中止：其中一次调用被规则 ${rules} 拒绝`,
  ),
  'block.gives': wording('The model was given the rules', '已将规则告知模型'),
  'block.replaces': wording('The model was given the changed rules', '规则已更改，并已告知模型'),
  'block.withdraws': wording('The model was told that no rules apply now', '已告知模型：此前的规则不再适用'),
  inspectCall: wording('Inspect', '查看原始记录'),
  providerFailed: wording('This turn failed', '本轮运行失败'),
  keyRefused: wording('API key is invalid', 'API 密钥无效'),
}
