import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../run.js';

/** Attributes and props whose value is shown or spoken. */
const SPOKEN =
  /^(aria-(label|description|roledescription|valuetext|placeholder)|title|placeholder|alt|label|verb|note)$/;
/** One letter is a symbol, such as the x of a multiple. */
const WORD = /\p{L}{2}/u;
const CHOICES = [ts.SyntaxKind.BarBarToken, ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.PlusToken];

/** The literals that an expression may give, each as its fixed pieces. */
function literalsIn(node) {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [[node.text]];
  if (ts.isTemplateExpression(node))
    return [[node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)]];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node)) return literalsIn(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsIn);
  if (!ts.isBinaryExpression(node)) return [];
  if (node.operatorToken.kind === ts.SyntaxKind.AmpersandAmpersandToken) return literalsIn(node.right);
  return CHOICES.includes(node.operatorToken.kind) ? [node.left, node.right].flatMap(literalsIn) : [];
}

/** Code, file names and the names of keys are the same in every language. */
const isVerbatim = (element) => /^(code|kbd|pre|style)$/.test(element.openingElement?.tagName.getText());

function textsShownBy(node) {
  if (ts.isJsxAttribute(node)) return SPOKEN.test(node.name.getText()) ? literalsIn(node.initializer) : [];
  if (!ts.isJsxText(node) && !ts.isJsxExpression(node)) return [];
  if (ts.isJsxAttribute(node.parent) || isVerbatim(node.parent)) return [];
  return ts.isJsxText(node) ? [[node.text.replace(/&\w+;/g, '')]] : literalsIn(node);
}

/** The catalogue that a `const { t } = useTranslation(...)` around the call names, or null if that cannot be told. */
function catalogueAt(call) {
  if (!ts.isCallExpression(call) || !ts.isIdentifier(call.expression) || /\bns:/.test(call.getText())) return null;
  for (let scope = call.parent; scope; scope = scope.parent) {
    if (scope.parameters?.some(({ name }) => /\bt\b/.test(name.getText()))) return null;
    const declared = (scope.statements ?? [])
      .flatMap((statement) => statement.declarationList?.declarations ?? [])
      .find(({ name }) => /\bt\b(?!:)/.test(name.getText()));
    if (!declared) continue;
    const hook = /^useTranslation\((?:'([\w-]+)')?\)/.exec(declared.initializer?.getText());
    return hook && (hook[1] ?? 'shell');
  }
  return null;
}

function keysUsedBy(node) {
  if (ts.isJsxAttribute(node) && node.name.getText() === 'i18nKey') return literalsIn(node.initializer);
  const translates = ts.isCallExpression(node) && (node.expression.name ?? node.expression).text === 't';
  return translates && !node.getText().includes('defaultValue') ? literalsIn(node.arguments[0]) : [];
}

/** A key that is computed in part is held if any key fits its fixed pieces. */
function isHeld(pieces, catalogue, everyKey) {
  const pattern = pieces.map((piece) => piece.replace(/[^\w:]/g, '\\$&')).join('.*');
  const prefix = pattern.includes(':') ? '' : `${(pieces[0] !== '' && catalogue) || '[\\w-]+'}:`;
  return new RegExp(`^${prefix}${pattern}(?:$|[._])`, 'm').test(everyKey);
}

/** The texts that a source file shows without a catalogue, and the keys that it uses which no catalogue holds. */
export function faultsIn(file, source, english) {
  const everyKey = [...english].flatMap(([name, keys]) => [...keys.keys()].map((key) => `${name}:${key}`)).join('\n');
  const tree = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  const lines = [];
  const report = (node, fault) =>
    lines.push(`${file}:${tree.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${fault}`);
  const visit = (node) => {
    for (const text of textsShownBy(node).map((pieces) => pieces.join('…').trim()))
      if (WORD.test(text)) report(node, `"${text}" belongs in a catalogue`);
    for (const pieces of keysUsedBy(node))
      if (!isHeld(pieces, catalogueAt(node), everyKey))
        report(node, `${pieces.join('*')} is not in ${catalogueAt(node) ?? 'any catalogue'}`);
    ts.forEachChild(node, visit);
  };
  visit(tree);
  return lines;
}

export const faultsInPage = (english) =>
  readdirSync(join(ROOT, 'src/web'), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/\.test\.|\btesting[\\/]/.test(name))
    .map((name) => join('src/web', name))
    .flatMap((file) => faultsIn(file, readFileSync(join(ROOT, file), 'utf8'), english));
