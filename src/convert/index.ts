export type { ConvertErrorCode, ConvertResult, Dropped } from './dropped.js';
export { type ExportDocumentOptions, type ExportedDocument, exportToDocument } from './export-document.js';
export { type DocumentOptions, importDocument } from './import-document.js';
export { type ExportedQFile, type ExportQFileOptions, exportToQFile, importQFile } from './qfile.js';
export type { Imported } from './upsert.js';
