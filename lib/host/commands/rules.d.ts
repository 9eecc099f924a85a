import { type Invocation } from './invocation.ts';
export declare const RULES_USAGE = "[show NAME | test TEXT | use NAME | reload | doctor | restart FEATURE]";
export declare function rulesCommand(invocation: Invocation): Promise<string[]>;
