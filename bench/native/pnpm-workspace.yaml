nodeLinker: hoisted
# The programs come in packages of their own, and are run from there.
ignoredBuiltDependencies: ['@ast-grep/cli']
