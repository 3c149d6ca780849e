/** A 64-bit fingerprint as 16 hex digits. It catches accidents and drift; it is not a signature. */
export function hash(bytes: Uint8Array): string {
  let low = 0x811c9dc5 ^ bytes.length;
  let high = 0x9e3779b9;
  for (let place = 0; place < bytes.length; place++) {
    low = Math.imul(low ^ (bytes[place] ?? 0), 0x01000193);
    high = Math.imul(((high << 13) | (high >>> 19)) ^ low, 0x85ebca6b);
  }
  return hex(avalanche(high)) + hex(avalanche(low ^ high));
}

function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}
