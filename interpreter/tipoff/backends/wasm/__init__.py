"""The native back end: fast programs as WebAssembly, run by wasmtime."""
