// Moves what a dsh session leaves beside its log: its stored state, and the repository that the state is about.
import { execFileSync } from 'node:child_process'
import { writeFiles } from '../harness/files.js'
import { initRepository } from '../support/git.js'
import { dshStoreIn, exportState, filesBelow, installState } from './stored-state.js'

/** `history` makes the same commits again, whose ids the state holds. */
export const exportSessionState = ({ home, project }, id, git) => ({
  history: git('fast-export', 'main'),
  files: filesBelow(project, (name) => !name.startsWith('.git/')),
  stored: exportState(dshStoreIn(home, project, id), home),
})

export function installSessionState({ home, project }, id, { history, files, stored }) {
  const { git } = initRepository(home, project)
  const env = { PATH: process.env.PATH, HOME: home }
  execFileSync('git', ['fast-import', '--quiet'], { cwd: project, env, input: history })
  git('reset', '--quiet')
  writeFiles(project, files)
  installState(dshStoreIn(home, project, id), home, stored)
}
