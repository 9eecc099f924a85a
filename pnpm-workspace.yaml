# The host's packages are here for their types only, so their peers are not needed.
autoInstallPeers: false
peerDependencyRules:
  ignoreMissing: ['@deepseek-ai/*']
# The grammars ship prebuilt, so their install scripts have nothing to do.
allowBuilds:
  '@ast-grep/lang-go': false
  '@ast-grep/lang-python': false
  '@ast-grep/lang-rust': false
  '@ast-grep/lang-java': false
  '@ast-grep/lang-c': false
  '@ast-grep/lang-php': false
  '@ast-grep/lang-yaml': false
  '@ast-grep/lang-json': false
  '@ast-grep/lang-cpp': false
  '@ast-grep/lang-csharp': false
  '@ast-grep/lang-kotlin': false
  '@ast-grep/lang-ruby': false
  '@ast-grep/lang-bash': false
  '@ast-grep/lang-markdown': false
  '@ast-grep/lang-toml': false
  '@ast-grep/lang-sql': false
  '@ast-grep/lang-swift': false
