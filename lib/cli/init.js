import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { writableRulesFolder } from '../core/discovery/places.js';
import { printable } from '../core/text.js';
import { localFileSystem } from '../node/file-system.js';
import { note, print, UsageError } from './output.js';
import { openProject } from './project.js';
import { causeOf } from './read-file.js';
const templates = new URL('../../templates/', import.meta.url);
export async function init(options) {
    const { cwd, root } = (await openProject(options)).place;
    try {
        const folder = await writableRulesFolder(localFileSystem, root);
        mkdirSync(folder, { recursive: true });
        for (const name of readdirSync(templates)) {
            const shown = printable(relative(cwd, join(folder, name)));
            try {
                writeFileSync(join(folder, name), readFileSync(new URL(name, templates)), { flag: 'wx' });
                await print([`Created ${shown}`]);
            }
            catch (error) {
                if (error.code !== 'EEXIST')
                    throw error;
                note(`Kept ${shown}, which exists.`);
            }
        }
    }
    catch (error) {
        throw new UsageError(`cannot write to ${join(root, '.agents', 'rules')}: ${causeOf(error)}`);
    }
    note('These rules are live in new sessions. Edit or delete them, then run `dsh-agents-rules check`.');
}
