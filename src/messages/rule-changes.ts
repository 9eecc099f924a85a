/** What a reload would change, or has changed. */
import { counted, wording } from './wording.ts'

export const RULE_CHANGES = {
  'changes.count': wording(
    (files: number) => `${counted(files, 'file')} changed on disk`,
    (files) => `磁盘上有 ${files} 个文件已改动`,
  ),
  'changes.heading': wording(
    'Changed on disk; /rules reload brings them in',
    '磁盘上有改动，执行 /rules reload 后生效',
  ),
  'changes.waiting': wording('Rule changes that are not yet in force', '尚未生效的规则改动'),
  'changes.problems': wording('Problems on disk', '磁盘上的问题'),
  'changes.column': wording('Change', '改动'),

  'change.new': wording('new', '新增'),
  'change.changed': wording('changed', '修改'),
  'change.mended': wording('mended', '修复'),
  'change.deleted': wording('deleted', '删除'),
  'change.indirectly': wording('by another file', '受其他文件影响'),

  'effect.broken': wording('broken', '损坏'),
  'effect.always': wording('always given', '常驻'),
  'effect.path': wording('given by path', '按路径告知'),
  'effect.on-demand': wording('given on demand', '按需告知'),
  'effect.manual': wording('given by hand', '手动告知'),
  'effect.disabled': wording('off', '关闭'),
  'effect.was': wording(
    (now: string, before: string) => `${now} (was ${before})`,
    (now, before) => `${now}（原为：${before}）`,
  ),

  'claim.enforced': wording(
    (file: string, says: string) => `Enforces ${file}: "${says}"`,
    (file, says) => `强制执行 ${file}：“${says}”`,
  ),
  'claim.idle': wording(
    (file: string, says: string) => `Does not enforce ${file}: "${says}"`,
    (file, says) => `未强制执行 ${file}：“${says}”`,
  ),
  'claim.untraced': wording(
    (file: string, says: string) => `Cannot be traced to ${file}: "${says}"`,
    (file, says) => `无法对应到 ${file}：“${says}”`,
  ),

  'setting.column': wording('Setting', '设置'),
  'setting.now': wording('Now', '现为'),
  'setting.unset': wording('not set', '未设置'),
}
