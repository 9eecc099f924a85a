import type { Part } from '../../../contract.ts';
export declare const RULES_USAGE = "[adopt [FILE] | show NAME | test TEXT | use NAME | replay NAME | stats | reload | forgive [NAME] | doctor | restart FEATURE]";
export declare const OMFG_USAGE = "[--global] COMPLAINT | undo [NAME]";
export declare const RULES_HELP: Part[];
export declare const OMFG_HELP: Part[];
