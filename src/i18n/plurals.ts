export interface Catalogue {
  [key: string]: unknown;
}

const isSection = (value: unknown): value is Catalogue =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Adds the plural forms that a translation may leave out. French and Portuguese have a `many` for whole millions, and
 * count 0 as `one`, which would be false of a text that spells out "one".
 */
export function withImpliedForms(catalogue: Catalogue): Catalogue {
  const whole: Catalogue = {};
  for (const [key, value] of Object.entries(catalogue)) {
    whole[key] = isSection(value) ? withImpliedForms(value) : value;
    if (!key.endsWith('_other')) continue;
    const stem = key.slice(0, -'_other'.length);
    whole[`${stem}_many`] ??= value;
    const [one, other] = [catalogue[`${stem}_one`], value].map((text) => String(text).includes('{{count'));
    if (other && !one) whole[`${stem}_zero`] ??= value;
  }
  return whole;
}
