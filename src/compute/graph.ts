import { onnx } from 'onnx-proto';

export type ElementType = 'float32' | 'float64' | 'int8' | 'uint8' | 'int32' | 'int64';

const { DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;
const DATA_TYPES: Record<ElementType, number> = {
  float32: DataType.FLOAT,
  float64: DataType.DOUBLE,
  int8: DataType.INT8,
  uint8: DataType.UINT8,
  int32: DataType.INT32,
  int64: DataType.INT64,
};

/** The name of a tensor inside a graph. */
export type Value = string;
/** A number stands for a float32 scalar, and a list for an int64 vector such as a shape or axes. */
export type Operand = Value | number | number[];
/** Attributes are integers unless wrapped. */
type Attributes = Record<
  string,
  number | number[] | { float: number } | { text: string } | { graph: onnx.IGraphProto }
>;

/** Builds an ONNX graph in memory. Operators are those of https://onnx.ai/onnx/operators at opset 18. */
export class Graph {
  private readonly nodes: onnx.INodeProto[] = [];
  private readonly constants: onnx.ITensorProto[] = [];
  private values = 0;

  /** Any operator with `results` outputs. A `com.microsoft.` prefix names one of the runtime's own. */
  multiple(operator: string, operands: Operand[], results: number, attributes: Attributes = {}): Value[] {
    const dot = operator.lastIndexOf('.');
    const output = Array.from({ length: results }, () => this.newValue());
    this.nodes.push({
      opType: operator.slice(dot + 1),
      domain: operator.slice(0, Math.max(dot, 0)),
      input: operands.map((operand) => (typeof operand === 'string' ? operand : this.constant(operand))),
      output,
      attribute: Object.entries(attributes).map(([name, value]) => ({ name, ...encodeAttribute(value) })),
    });
    return output;
  }

  op(operator: string, operands: Operand[], attributes?: Attributes): Value {
    return this.multiple(operator, operands, 1, attributes)[0];
  }

  add = (a: Operand, b: Operand): Value => this.op('Add', [a, b]);
  subtract = (a: Operand, b: Operand): Value => this.op('Sub', [a, b]);
  times = (a: Operand, b: Operand): Value => this.op('Mul', [a, b]);
  divide = (a: Operand, b: Operand): Value => this.op('Div', [a, b]);
  product = (a: Value, b: Value): Value => this.op('MatMul', [a, b]);
  /** AᵀB */
  transposedProduct = (a: Value, b: Value): Value => this.op('Gemm', [a, b], { transA: 1 });
  /** ABᵀ */
  productTransposed = (a: Value, b: Value): Value => this.op('Gemm', [a, b], { transB: 1 });
  /** Keeps the axis, with length 1. */
  sum = (a: Value, axis: number): Value => this.op('ReduceSum', [a, [axis]]);
  cast = (a: Operand, type: ElementType): Value => this.op('Cast', [a], { to: DATA_TYPES[type] });
  /** Each row scaled to length 1; a row of zeros stays as it is. */
  unitRows = (a: Value): Value =>
    this.times(a, this.divide(1, this.op('Sqrt', [this.op('Max', [this.op('ReduceSumSquare', [a, [1]]), 1e-30])])));

  /** Takes `state` through `body` as many times as the int64 scalar `count` says, without leaving the runtime. */
  repeat<Name extends string>(
    count: Value,
    state: Record<Name, Value>,
    body: (state: Record<Name, Value>, turn: Value) => Record<Name, Value>,
  ): Record<Name, Value> {
    const names = Object.keys(state) as Name[];
    const named = (values: Value[]) => Object.fromEntries(names.map((name, i) => [name, values[i]])) as typeof state;
    const [turn, goesOn, ...carried] = Array.from({ length: names.length + 2 }, () => this.newValue());
    const firstNode = this.nodes.length;
    const next = body(named(carried), turn);
    const output = [this.op('Identity', [goesOn]), ...names.map((name) => next[name])].map((name) => ({ name }));
    const scalar = (name: Value, elemType: number) => ({ name, type: { tensorType: { elemType, shape: {} } } });
    const input = [scalar(turn, DataType.INT64), scalar(goesOn, DataType.BOOL), ...carried.map((name) => ({ name }))];
    const graph = { name: turn, node: this.nodes.splice(firstNode), input, output };
    return named(this.multiple('Loop', [count, '', ...Object.values<Value>(state)], names.length, { body: { graph } }));
  }

  encode(inputs: Record<string, ElementType>, outputs: Record<string, Value>): Uint8Array {
    const naming = Object.entries(outputs).map(([name, value]) => ({
      opType: 'Identity',
      input: [value],
      output: [name],
    }));
    return onnx.ModelProto.encode({
      irVersion: 8,
      opsetImport: [{ version: 18 }, { domain: 'com.microsoft', version: 1 }],
      graph: {
        name: 'afara',
        node: [...this.nodes, ...naming],
        initializer: this.constants,
        input: Object.entries(inputs).map(([name, type]) => ({
          name: inputValue(name),
          type: { tensorType: { elemType: DATA_TYPES[type] } },
        })),
        output: Object.keys(outputs).map((name) => ({ name })),
      },
    }).finish();
  }

  private constant(value: number | number[]): Value {
    const name = this.newValue();
    this.constants.push(
      Array.isArray(value)
        ? { name, dataType: DataType.INT64, dims: [value.length], int64Data: value }
        : { name, dataType: DataType.FLOAT, floatData: [value] },
    );
    return name;
  }

  private newValue(): Value {
    return `value:${this.values++}`;
  }
}

/** Prefixed, so that a graph can return the next state under the name that the last came in by. */
export function inputValue(name: string): Value {
  return `input:${name}`;
}

function encodeAttribute(value: Attributes[string]): onnx.IAttributeProto {
  if (typeof value === 'number') return { type: AttributeType.INT, i: value };
  if (Array.isArray(value)) return { type: AttributeType.INTS, ints: value };
  if ('float' in value) return { type: AttributeType.FLOAT, f: value.float };
  if ('graph' in value) return { type: AttributeType.GRAPH, g: value.graph };
  return { type: AttributeType.STRING, s: Buffer.from(value.text) };
}
