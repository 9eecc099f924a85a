# The host's packages are here for their types only, so their peers are not needed.
autoInstallPeers: false
peerDependencyRules:
  ignoreMissing: ['@deepseek-ai/*']
# The grammars ship prebuilt, so their install scripts have nothing to do.
allowBuilds:
  '@ast-grep/lang-go': false
  '@ast-grep/lang-python': false
  '@ast-grep/lang-rust': false
