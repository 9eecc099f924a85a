export type Origin = 'global' | 'project'

/** Decides when the model gets a rule's body. */
export type RuleKind = 'always' | 'disabled'

export interface Rule {
  name: string
  kind: RuleKind
  origin: Origin
  /** As shown to people and the model: from `~` or the project root, with `/` separators. */
  path: string
  body: string
}
