#!/usr/bin/env node
// src/cli/main.ts
const { enableCompileCache } = process.getBuiltinModule("node:module");
enableCompileCache?.();
await (await import("../parts/program.js")).main();
export {};
