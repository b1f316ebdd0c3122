import { availableParallelism } from 'node:os';
import type * as Runtime from 'onnxruntime-node';
import { AfaraError } from '../protocol/errors';
import { giveWay } from './courtesy';
import { Graph, inputValue, type ElementType, type Value } from './graph';
import { Matrix } from './matrix';

type Elements = Float32Array | Float64Array | Int8Array | Uint8Array | Int32Array | BigInt64Array;

export interface Tensor {
  readonly dims: readonly number[];
  readonly data: Elements;
}

/** A number stands for a float32 scalar. */
export type Argument = Tensor | Matrix | number;
export type Kernel<Input extends string, Output extends string> = (
  inputs: Record<Input, Argument>,
) => Promise<Record<Output, Tensor>>;

/** Leaves room for the editor on a large machine, where more threads gain little. */
let threads = Math.min(availableParallelism(), 8);

/** Applies to the kernels that have not run yet. */
export function useThreads(count: number): void {
  threads = count;
}

export function threadCount(): number {
  return threads;
}

let runtime: Promise<typeof Runtime> | undefined;

/** On first use, so that whatever computes nothing starts fast and works even where the runtime cannot load. */
function loadRuntime(): Promise<typeof Runtime> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  return (runtime ??= import('onnxruntime-node').catch((error: Error) => {
    const remedy =
      process.platform === 'win32'
        ? 'Install the Microsoft Visual C++ Redistributable, then try again.'
        : `Install the Afara package made for ${process.platform}-${process.arch}.`;
    throw new AfaraError('engine', `The tensor runtime did not load (${error.message}). ${remedy}`);
  }));
}

/** A function that runs on the tensor runtime. It is compiled on its first call, and takes inputs of any shape. */
export function kernel<Input extends string, Output extends string>(
  inputTypes: Record<Input, ElementType>,
  define: (graph: Graph, inputs: Record<Input, Value>) => Record<Output, Value>,
): Kernel<Input, Output> {
  const names = Object.keys(inputTypes) as Input[];
  let session: Promise<Runtime.InferenceSession> | undefined;

  function compile({ InferenceSession }: typeof Runtime): Promise<Runtime.InferenceSession> {
    const graph = new Graph();
    const inputs = Object.fromEntries(names.map((name) => [name, inputValue(name)])) as Record<Input, Value>;
    return InferenceSession.create(graph.encode(inputTypes, define(graph, inputs)), {
      intraOpNumThreads: threads,
      logSeverityLevel: 3,
      // Each kernel has its own threads; left spinning, they would take the cores from the next kernel.
      extra: { session: { force_spinning_stop: '1' } },
    });
  }

  return async (inputs) => {
    await giveWay();
    const loaded = await loadRuntime();
    const feeds = names.map((name) => {
      const { data, dims } = toTensor(inputs[name]);
      return [inputValue(name), new loaded.Tensor(inputTypes[name], data, dims)] as const;
    });
    const compiled = await (session ??= compile(loaded));
    return (await compiled.run(Object.fromEntries(feeds))) as unknown as Record<Output, Tensor>;
  };
}

function toTensor(argument: Argument): Tensor {
  if (typeof argument === 'number') return { dims: [], data: Float32Array.of(argument) };
  return argument instanceof Matrix ? { dims: [argument.rows, argument.columns], data: argument.data } : argument;
}

export function vector(data: Elements): Tensor {
  return { dims: [data.length], data };
}

/** For a float32 result with two axes. */
export function toMatrix({ dims, data }: Tensor): Matrix {
  return new Matrix(dims[0], dims[1], data as Float32Array);
}

/** A kernel from two float32 matrices to one. */
export function binaryKernel(
  define: (graph: Graph, a: Value, b: Value) => Value,
): (a: Matrix, b: Matrix) => Promise<Matrix> {
  const run = kernel({ a: 'float32', b: 'float32' }, (graph, { a, b }) => ({ result: define(graph, a, b) }));
  return async (a, b) => toMatrix((await run({ a, b })).result);
}
