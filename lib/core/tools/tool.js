import { NO_TEXT } from '../events/event.js';
export const stringOf = (value) => typeof value === 'string' ? value : undefined;
/** A model can send anything where an object belongs. */
export const asArguments = (args) => typeof args === 'object' && args ? args : {};
/** For a change that is neither plainly a write nor plainly an edit. */
export const BOTH_SCOPES = ['write', 'edit'];
export const reading = (path) => ({ type: 'read', ...NO_TEXT, path });
export const changing = (path) => ({ type: 'change', ...NO_TEXT, path });
