import type { ReportPart } from '../../../contract.ts';
export declare const RULES_USAGE = "[adopt [FILE] | show NAME | test TEXT | use NAME | replay NAME | stats | reload | forgive [NAME] | doctor | restart FEATURE]";
export declare const OMFG_USAGE = "[--global] COMPLAINT | undo [NAME]";
export declare const RULES_HELP: ReportPart[];
export declare const OMFG_HELP: ReportPart[];
