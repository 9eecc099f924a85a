import type { Header } from '../header/header.ts';
import { type Action, type Stream } from './rule.ts';
export declare function actionNamed(word: string): Action | undefined;
/** `action`, and the two older keys that it stands for. Where they contradict it, it wins. */
export declare function readAction(header: Header, byDefault?: Action): Pick<Stream, 'action' | 'interruptMode' | 'repeatMode'>;
