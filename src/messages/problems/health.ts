/** Why a feature is not healthy. */
import { phrases, wording } from '../wording.ts'

/** What a feature was doing when a fault of ours came up. Each follows "could not". */
export const TASKS = phrases({
  start: '启动',
  'load the rules': '加载规则',
  'send the rules': '发送规则',
  'send the rules again': '重新发送规则',
  'offer the rule tool': '提供 rule 工具',
  'take up the stored state': '恢复已保存的状态',
  'bring reminders into a branch': '把提醒带入分支会话',
  'keep a reminder': '保留提醒',
  'check a reply, so it passes unchecked': '检查回复，该回复已直接放行',
  'record an interrupt': '记录打断',
  'check a tool call': '检查工具调用',
  'ask for approval': '请求批准',
  "send a model's verdict": '发送模型的判定结果',
  'look at the files before a call': '在调用前查看文件',
  'compare the files after a call': '在调用后比较文件',
  'compare the files after a job': '在后台任务结束后比较文件',
  "read a job's output": '读取后台任务的输出',
  'see what has been put right': '查看哪些问题已改正',
  'see what the turn has left undone': '查看本轮还有什么没完成',
  'say why the turn ends': '说明本轮结束的原因',
  'transform the system prompt': '转换系统提示词',
  'store a reply': '保存命令的回复',
  'serve the web page': '为网页提供服务',
})

export const HEALTH = {
  ...TASKS,
  couldNot: wording(
    (task: string, reason: string) => `could not ${task}: ${reason}`,
    (task, reason) => `未能${task}：${reason}`,
  ),
  noSuchFeature: wording(
    (name: string, names: string) =>
      `${name ? `No feature is named "${name}".` : "Give a feature's name."} There are: ${names}.`,
    (name, names) => `${name ? `没有名为“${name}”的组件。` : '请给出组件名。'}现有的组件：${names}。`,
  ),
  featureNeeds: wording(
    (needed: string) => `it needs ${needed}, which is not running`,
    (needed) => `它依赖的 ${needed} 没有运行`,
  ),
  featureNeedsService: wording(
    (services: string) => `it needs the host's ${services} service, which is not running`,
    (services) => `它依赖的宿主服务 ${services} 没有运行`,
  ),
  seeParts: wording(
    (names: string) => `see ${names}`,
    (names) => `见 ${names}`,
  ),
  handleEvent: wording(
    (type: string) => `handle ${type}`,
    (type) => `处理 ${type} 事件`,
  ),
  checkCallOf: wording(
    (tool: string) => `check a ${tool} call`,
    (tool) => `检查 ${tool} 调用`,
  ),
  hookFailed: wording(
    (task: string, reason: string) => `${task} failed: ${reason}`,
    (task, reason) => `${task} 失败：${reason}`,
  ),
  hookNotLoaded: wording(
    (reason: string) => `loading failed: ${reason}`,
    (reason) => `加载失败：${reason}`,
  ),
  hookIsOff: wording(
    (why: string) => `${why}, so it is off until /rules restart hooks`,
    (why) => `${why}，因此已停用，执行 /rules restart hooks 后恢复`,
  ),
  agentsHomeIsRelative: wording('DSH_AGENTS_HOME is a relative path', 'DSH_AGENTS_HOME 是相对路径'),
  hookIsNoObject: wording('its default export is not an object', '它的默认导出不是对象'),
  hookLacks: wording(
    (methods: string[]) => `it has no ${methods.join(' or ')}`,
    (methods) => `它缺少 ${methods.join('、')}`,
  ),
  systemSpoilt: wording('system must stay a list of strings', 'system 必须仍是字符串列表'),
}
