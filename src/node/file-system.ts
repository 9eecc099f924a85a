export { localFileSystem } from './files.ts'
