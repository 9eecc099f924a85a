import { claudeReader } from './claude.js';
import { codexReader } from './codex.js';
import { dshReader } from './dsh.js';
/** The reader for a session that has this record, if the record shows whose it is. */
export function readerFor(record) {
    if (record.type === 'session' && 'version' in record)
        return dshReader();
    if (record.type === 'session_meta')
        return codexReader();
    return 'sessionId' in record || 'messageId' in record || 'leafUuid' in record ? claudeReader() : undefined;
}
