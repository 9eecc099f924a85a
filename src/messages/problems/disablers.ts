import { phrases } from '../wording.ts'

/** What has turned a rule off, where no key or file can be named. */
export const DISABLERS = phrases({
  default: '默认设置',
  'its empty body': '正文为空',
  'a hookify key that cannot be honoured': '无法支持的 hookify 字段',
  'a problem in reading it': '读取时出错',
  "the profile's rules": 'profile 的 rules 配置',
  'the agent, which sends it': '代理会自行发送',
})
