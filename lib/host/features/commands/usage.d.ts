export declare const RULES_USAGE = "[show NAME | test TEXT | use NAME | replay NAME | stats | reload | doctor | restart FEATURE]";
export declare const OMFG_USAGE = "[--global] COMPLAINT | undo";
