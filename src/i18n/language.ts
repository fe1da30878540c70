const baseOf = (tag: string) => tag.toLowerCase().split('-')[0]!;

/** The first of the wanted languages that is offered, as it is or in another region's form. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const tag of wanted) {
    const found =
      offered.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
      offered.find((language) => baseOf(language) === baseOf(tag));
    if (found) return found;
  }
  return 'en';
}

/** A language's name in itself, with its region only where another form of it is offered too. */
export function ownNameOf(language: string, offered: readonly string[]): string {
  const alone = offered.filter((other) => baseOf(other) === baseOf(language)).length === 1;
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(alone ? baseOf(language) : language)!;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
