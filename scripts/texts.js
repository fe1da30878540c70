// `npm run texts -- fr [CATALOGUE...]` lists what a language lacks. With no language it checks all, and the page's source.
import { fail } from './run.js';
import { cataloguesIn, languages } from './texts/catalogues.js';
import { gaps } from './texts/gaps.js';

const [language, ...names] = process.argv.slice(2).map((name) => name.replace(/\.json$/, ''));
if (language && !languages().includes(language))
  fail(`src/i18n has no folder named ${language}. It has ${languages().join(', ')}.`);

const english = cataloguesIn('en');
const unknown = names.find((name) => !english.has(name));
if (unknown) fail(`src/i18n/en has no catalogue named ${unknown}.`);

const lines = (language ? [language] : languages())
  .flatMap((each) => gaps(each, cataloguesIn(each), english))
  .filter((line) => names.length === 0 || names.some((name) => line.startsWith(`${language}/${name}.json`)));
if (!language) lines.push(...(await import('./texts/page-source.js')).faultsInPage(english));

console.log(lines.join('\n') || 'Nothing is lacking.');
process.exitCode = lines.length > 0 ? 1 : 0;
