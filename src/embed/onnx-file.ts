import { PbfReader } from 'pbf';

export interface OnnxTensor {
  name: string;
  dims: number[];
  /** The data is in one of these two. */
  bytes?: Uint8Array;
  numbers: number[];
}

export interface OnnxFile {
  /** In the file's order. Their bytes are views of the file's. */
  tensors: Map<string, OnnxTensor>;
  outputs: string[];
}

/** Field numbers, from onnx.proto. */
const MODEL = { graph: 7 };
const GRAPH = { initializer: 5, output: 12 };
const VALUE = { name: 1 };
const TENSOR = { dims: 1, floats: 4, integers: 5, name: 8, raw: 9 };

function readTensor(field: number, tensor: OnnxTensor, reader: PbfReader): void {
  if (field === TENSOR.dims) reader.readPackedVarint(tensor.dims);
  else if (field === TENSOR.floats) reader.readPackedFloat(tensor.numbers);
  else if (field === TENSOR.integers) reader.readPackedVarint(tensor.numbers, true);
  else if (field === TENSOR.name) tensor.name = reader.readString();
  else if (field === TENSOR.raw) tensor.bytes = reader.readBytes();
}

function readOutput(field: number, outputs: string[], reader: PbfReader): void {
  if (field === VALUE.name) outputs.push(reader.readString());
}

function readGraph(field: number, file: OnnxFile, reader: PbfReader): void {
  if (field === GRAPH.output) reader.readMessage(readOutput, file.outputs);
  if (field === GRAPH.initializer) {
    const tensor = reader.readMessage<OnnxTensor>(readTensor, { name: '', dims: [], numbers: [] });
    file.tensors.set(tensor.name, tensor);
  }
}

export function readOnnx(bytes: Uint8Array): OnnxFile {
  const file: OnnxFile = { tensors: new Map(), outputs: [] };
  return new PbfReader(bytes).readFields((field, _, reader) => {
    if (field === MODEL.graph) reader.readMessage(readGraph, file);
  }, file);
}
