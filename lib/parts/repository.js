import { NoRepository, Repository, reasonOf } from "./core.js";
import { localFiles } from "./cli.js";
// src/cli/repository.ts
async function repositoryFor(flag, git, root) {
	const repository = new Repository(git, root, localFiles(root, root));
	await repository.prefix().catch((error) => {
		throw new Error(error instanceof NoRepository ? `${flag} needs a git repository, and ${root} is in none` : `${flag}: ${reasonOf(error)}`);
	});
	await repository.turnOffFilters();
	return repository;
}
export { repositoryFor };
