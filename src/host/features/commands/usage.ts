export const RULES_USAGE =
  '[adopt [FILE] | show NAME | test TEXT | use NAME | replay NAME | stats | reload | forgive [NAME] | doctor | restart FEATURE]'
export const OMFG_USAGE = '[--global] COMPLAINT | undo [NAME]'

export const RULES_HELP = [
  'Usage',
  "  /rules                  This session's rules, what they cost and what they caught",
  '  /rules adopt [FILE]     Has the agent turn AGENTS.md, or that file, into rules',
  '  /rules show NAME        One rule in full',
  '  /rules test TEXT        What a text would fire. It takes -p PATH and --tool NAME',
  '  /rules use NAME         Gives the model that rule with your next message',
  '  /rules replay NAME      What that rule would have caught in recent sessions',
  '  /rules stats            How often each rule fired in recent sessions',
  '  /rules reload           Reads the rule files again',
  '  /rules forgive [NAME]   Releases what is owed, under that rule or under all',
  "  /rules doctor           The health of the plugin's parts",
  '  /rules restart FEATURE  Restarts one of those',
]

export const OMFG_HELP = [
  'Say what the agent should do or stop doing, as in /omfg never touch the migrations.',
  '',
  'Usage',
  '  /omfg COMPLAINT           Has the model draft a rule, which is tried, saved and enforced',
  '  /omfg --global COMPLAINT  The same, for all your projects',
  '  /omfg undo [NAME]         Removes a rule that this conversation made',
]
