import { fail } from '../remark.ts';
import { unpack } from './archive.ts';
import type { Sheet } from './grid.ts';
import { odsSheets } from './ods.ts';
import { xlsxSheets } from './xlsx.ts';

/** The sheets of a zip file that is an xlsx or ods workbook. */
export function sheetsOf(bytes: Uint8Array): Sheet[] {
  const archive = unpack(bytes);
  if (archive.has('xl/workbook.xml')) return xlsxSheets(archive);
  const sheets = archive.has('content.xml') ? odsSheets(archive) : [];
  return sheets.length > 0 ? sheets : fail('notAWorkbook');
}
