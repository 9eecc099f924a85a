# The host's packages are here for their types only, so their peers are not needed.
autoInstallPeers: false
peerDependencyRules:
  ignoreMissing: ['@deepseek-ai/*']
