import { type Tool } from './tool.ts';
/** Claude Code's tool for Jupyter notebooks. The cell is judged as its own text, which the file holds only as JSON. */
export declare const notebookEdit: Tool;
