export const RULES_USAGE =
  '[show NAME | test TEXT | use NAME | replay NAME | stats | reload | doctor | restart FEATURE]'
export const OMFG_USAGE = '[--global] COMPLAINT | undo'
