/** What a rule did, as cards say it. */
import { wording } from './wording.ts'

const TITLES = {
  'card.stopped': wording('Stopped', '已打断'),
  'card.denied': wording('Denied', '已拒绝'),
  'card.approved': wording('Approved', '已批准'),
  'card.notApproved': wording('Not approved', '未获批准'),
  'card.commitHeld': wording('Commit held back', '已拦下提交'),
  'card.pushHeld': wording('Push held back', '已拦下推送'),
  'card.reminded': wording('Reminded', '已提醒'),
  'card.foundOnDisk': wording('Found on disk', '事后发现'),
  'card.sentBack': wording('Sent back', '已退回'),
  'card.leftUndone': wording('Left undone', '未完成'),
  'card.turnFailed': wording('Turn failed', '本轮失败'),
  'card.letThrough': wording('Let through', '已放行'),
  'card.given': wording('Rule given', '已告知规则'),
  'card.notice': wording('Notice', '提示'),
  'card.putRight': wording('Put right', '已改正'),
  'card.forgiven': wording('Forgiven', '已豁免'),
  'card.ruleOff': wording('Rule turned off', '规则已关闭'),
  'card.released': wording('No longer owed', '不再追究'),
}

/** What is said of one place. */
const REMARKS = {
  'remark.removed': wording('removed', '移除'),
  'remark.withheld': wording('withheld', '匹配内容已隐藏'),
  'remark.create': wording('created', '已被创建'),
  'remark.modify': wording('changed', '已被修改'),
  'remark.delete': wording('deleted', '已被删除'),
  'remark.read': wording('read', '读取'),
  'remark.wouldDelete': wording('would delete that file', '会删除该文件'),
  'remark.unjudged': wording(
    (why?: string) => `could not be judged${why ? `: ${why}` : ''}`,
    (why) => `无法判定${why ? `：${why}` : ''}`,
  ),
  'remark.staged': wording('mended on disk, but not staged', '磁盘上已改正，但尚未暂存'),
  'remark.committed': wording('mended on disk, but not committed', '磁盘上已改正，但尚未提交'),
  'remark.keptIn': wording(
    (place: string) => `in ${place}, and not on disk`,
    (place) => `在 ${place} 中，不在磁盘上`,
  ),
}

export const CARDS = {
  ...TITLES,
  ...REMARKS,
  'card.wholeRule': wording('The whole rule', '完整规则'),
}
