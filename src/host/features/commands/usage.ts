import type { ReportPart } from '../../../contract.ts'
import { message, type Text } from '../../../messages/index.ts'

export const RULES_USAGE =
  '[adopt [FILE] | show NAME | test TEXT | use NAME | replay NAME | stats | reload | forgive [NAME] | doctor | restart FEATURE]'
export const OMFG_USAGE = '[--global] COMPLAINT | undo [NAME]'

const usage = (rows: [command: string, does: Text][]): ReportPart[] => [
  { type: 'heading', text: message('help.usage') },
  {
    type: 'table',
    columns: [{ title: message('help.command') }, { title: message('help.does'), isWide: true }],
    rows,
  },
]

export const RULES_HELP = usage([
  ['/rules', message('help.rules')],
  ['/rules adopt [FILE]', message('help.adopt')],
  ['/rules show NAME', message('help.show')],
  ['/rules test TEXT', message('help.test')],
  ['/rules use NAME', message('help.use')],
  ['/rules replay NAME', message('help.replay')],
  ['/rules stats', message('help.stats')],
  ['/rules reload', message('help.reload')],
  ['/rules forgive [NAME]', message('help.forgive')],
  ['/rules doctor', message('help.doctor')],
  ['/rules restart FEATURE', message('help.restart')],
])

export const OMFG_HELP: ReportPart[] = [
  { type: 'text', text: message('help.complain') },
  ...usage([
    ['/omfg COMPLAINT', message('help.omfg')],
    ['/omfg --global COMPLAINT', message('help.global')],
    ['/omfg undo [NAME]', message('help.undo')],
  ]),
]
