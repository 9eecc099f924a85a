import { NoRepository, Repository, type StartGit } from '../core/git/repository.ts'
import { reasonOf } from '../core/problem.ts'
import { localFiles } from '../node/files.ts'

/** The project's repository, with its filters off, for a flag that cannot do without one. */
export async function repositoryFor(flag: string, git: StartGit, root: string): Promise<Repository> {
  const repository = new Repository(git, root, localFiles(root, root))
  await repository.prefix().catch((error: unknown) => {
    throw new Error(
      error instanceof NoRepository
        ? `${flag} needs a git repository, and ${root} is in none`
        : `${flag}: ${reasonOf(error)}`,
    )
  })
  await repository.turnOffFilters()
  return repository
}
