import type { Config } from '../config.ts';
import type { Finding } from '../match/finding.ts';
import type { Source, StreamRule } from '../rules/rule.ts';
import type { Ledger } from './ledger.ts';
type Defaults = Config['ttsr'];
/** Whether a match in this source stops the reply. Elsewhere it reminds. */
export declare function interrupts(rule: StreamRule, source: Source, defaults: Defaults): boolean;
/** A hard block never lets a matching call run. */
export declare function isHardBlock(rule: StreamRule, source: Source, defaults: Defaults): boolean;
export declare function isUsedUp(finding: Finding, ledger: Ledger, defaults: Defaults): boolean;
export {};
