const SAMPLE = 1024;

/** With no byte-order mark, UTF-16 shows by its zeros: the high bytes of spaces, digits and Latin letters. */
function utf16Of(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE);
  const zerosAt = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) * 16 <= sample.length) return null;
  return lead > 0 ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20 reads Windows-1252 as Latin-1 unless it is streaming.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A text file however it was saved: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  // An editor that did not know the mark may have kept it as text, or added a second.
  return decode(bytes).replace(/^(?:\uFEFF|ï»¿){1,4}/, '');
}
