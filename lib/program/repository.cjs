const require_core = require("./core.cjs");
// src/cli/repository.ts
async function repositoryFor(flag, git, root) {
	const repository = new require_core.Repository(git, root, require_core.localFiles(root, root));
	await repository.prefix().catch((error) => {
		throw new Error(error instanceof require_core.NoRepository ? `${flag} needs a git repository, and ${root} is in none` : `${flag}: ${require_core.reasonOf(error)}`);
	});
	await repository.turnOffFilters();
	return repository;
}
Object.defineProperty(exports, "repositoryFor", {
	enumerable: true,
	get: function() {
		return repositoryFor;
	}
});
