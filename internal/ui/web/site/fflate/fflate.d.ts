export function gunzipSync(data: Uint8Array): Uint8Array<ArrayBuffer>;
