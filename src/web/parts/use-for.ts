import { useState } from 'react';

/** State that falls back to `blank` as soon as `topic` is another. */
export function useFor<Value>(topic: string | number, blank: Value) {
  const [kept, keep] = useState({ topic, value: blank });
  if (kept.topic !== topic) keep({ topic, value: blank });
  return [
    kept.topic === topic ? kept.value : blank,
    (value: Value) => keep((now) => (now.topic === topic ? { topic, value } : now)),
  ] as const;
}
