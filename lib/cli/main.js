#!/usr/bin/env node
import Module from "node:module";
// src/cli/main.ts
const { enableCompileCache } = Module;
enableCompileCache?.();
await (await import("../parts/program.js")).main();
export {};
