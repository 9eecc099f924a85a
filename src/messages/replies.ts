/** The replies to commands. */
import { wording } from './wording.ts'

export const REPLIES = {
  working: wording('Working…', '处理中…'),
  cancelCommand: wording('Cancel', '取消'),
  cancelling: wording('Cancelling…', '正在取消…'),
  noLongerRunning: wording('This command is no longer running.', '这条命令已不在运行。'),
  serverSilent: wording('dsh does not answer. Is it still running?', 'dsh 没有响应，请确认它仍在运行。'),
}
