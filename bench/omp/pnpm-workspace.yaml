nodeLinker: hoisted
onlyBuiltDependencies: [bun]
ignoredOptionalDependencies: ['@huggingface/transformers', sherpa-onnx-node, fastembed, onnxruntime-node]
