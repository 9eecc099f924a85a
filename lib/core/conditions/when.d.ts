import type { ConditionKind } from './kind.ts';
interface Custom {
    name: string;
    argument: unknown;
}
/** `when`: conditions that other plugins supply. All of them must hold. */
export declare const when: ConditionKind<Custom>;
export {};
