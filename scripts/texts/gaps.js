const PLURAL = /^(.*?(_ordinal)?)_(zero|one|two|few|many|other)$/;
const RULE_ID = /^[A-Z]\d+$/;

/** The forms that everyday counts take. A form for millions alone is implied: see src/i18n/plurals.ts. */
function formsOf(language, type) {
  const rules = new Intl.PluralRules(language, { type });
  const everyday = new Set(['other', ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
  return { needed: [...everyday], allowed: ['zero', ...rules.resolvedOptions().pluralCategories] };
}

/** Every key that the language may hold, with the English text that it translates. */
function expectedKeys(english, language) {
  const [cardinal, ordinal] = ['cardinal', 'ordinal'].map((type) => formsOf(language, type));
  const expected = new Map();
  for (const [key, text] of english) {
    const [, stem, isOrdinal] = PLURAL.exec(key) ?? [];
    if (stem === undefined) {
      expected.set(key, { text, needed: true });
      continue;
    }
    const { needed, allowed } = isOrdinal ? ordinal : cardinal;
    for (const form of allowed) {
      const formKey = `${stem}_${form}`;
      expected.set(formKey, {
        text: english.get(formKey) ?? english.get(`${stem}_other`) ?? text,
        needed: needed.includes(form) || (form === 'zero' && english.has(formKey)),
        countIsFree: ['zero', 'one', 'two'].includes(form),
      });
    }
  }
  return expected;
}

/** Placeholders, tags and nested keys. Numbers are formatted unasked, so `{{n, number}}` is the same as `{{n}}`. */
function marksIn(text, countIsFree) {
  const marks = (text.match(/\{\{.*?\}\}|<\/?\w+\s*\/?>|\$t\([^,)]*/g) ?? []).map((mark) =>
    mark.replace(/\s/g, '').replace(',number}}', '}}'),
  );
  return [...new Set(marks)].filter((mark) => !(countIsFree && mark === '{{count}}')).sort();
}

function faultIn(own, { text, countIsFree }) {
  if (typeof text !== 'string' || RULE_ID.test(text)) return own !== text && `must stay ${JSON.stringify(text)}`;
  if (typeof own !== 'string' || (own.trim() === '' && text.trim() !== '')) return 'has no text';
  const [wanted, found] = [text, own].map((each) => marksIn(each, countIsFree).join(' ') || 'no placeholder');
  return wanted !== found && `has ${found}, but the English has ${wanted}`;
}

/** How a language's catalogues fall short of the English ones, a line for each fault. */
export function gaps(language, catalogues, english) {
  const lines = [...catalogues.keys()]
    .filter((name) => !english.has(name))
    .map((name) => `${language}/${name}.json: English has no such file`);
  for (const [name, source] of english) {
    const file = `${language}/${name}.json`;
    const own = catalogues.get(name);
    if (!own) {
      lines.push(`${file}: the file is missing (${source.size} texts)`);
      continue;
    }
    const expected = expectedKeys(source, language);
    for (const [key, model] of expected) {
      const fault = own.has(key)
        ? faultIn(own.get(key), model)
        : model.needed && `is missing: ${JSON.stringify(model.text)}`;
      if (fault) lines.push(`${file}: ${key} ${fault}`);
    }
    for (const key of own.keys()) if (!expected.has(key)) lines.push(`${file}: ${key} is not in the English`);
  }
  return lines;
}
