// Field names are most of a message, and a socket repeats the same few dozen sets of them. Packed, each set is spelled
// once and then numbered. Unlike compression this cannot leak a secret by its likeness to a line of chat.

/** An object's `type` if that is a string, and the names of its other fields. */
type Shape = [type: string | null, ...fields: string[]];

/** Heads a list, where a shape's number would head an object. */
const LIST = 0;

/** Later shapes are spelled out each time. */
const MAX_SHAPES = 1000;

/** Packs the messages of one socket, which must all be unpacked, in the same order. */
export function packer(): (message: unknown) => unknown {
  const numbers = new Map<string, number>();
  return function pack(value: unknown): unknown {
    if (value === null || typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.length === 0 ? value : [LIST, ...value.map(pack)];

    const object = value as Record<string, unknown>;
    const type = typeof object.type === 'string' ? object.type : null;
    const fields = Object.keys(object).filter((key) => object[key] !== undefined && (type === null || key !== 'type'));
    const shape: Shape = [type, ...fields];
    const spelled = JSON.stringify(shape);
    const packed: unknown[] = [numbers.get(spelled) ?? shape];
    if (packed[0] === shape && numbers.size < MAX_SHAPES) numbers.set(spelled, numbers.size + 1);
    for (const field of fields) packed.push(pack(object[field]));
    return packed;
  };
}

/** Unpacks the messages of one socket. One that was not packed passes as it is. */
export function unpacker(): (packed: unknown) => unknown {
  const shapes: Shape[] = [];
  return function unpack(value: unknown): unknown {
    if (!Array.isArray(value) || value.length === 0) return value;
    const [head, ...parts] = value as [number | Shape, ...unknown[]];
    if (head === LIST) return parts.map(unpack);

    if (typeof head !== 'number' && shapes.length < MAX_SHAPES) shapes.push(head);
    const [type, ...fields] = typeof head === 'number' ? shapes[head - 1]! : head;
    const entries = fields.map((field, place) => [field, unpack(parts[place])]);
    return Object.fromEntries(type === null ? entries : [['type', type], ...entries]);
  };
}
