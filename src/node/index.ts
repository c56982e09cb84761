/// <reference types="node" />

export { writeBaseline } from './baseline-file.js';
export { readOptions } from './config.js';
export {
  changeWorkspace,
  type FolderChange,
  type FolderErrorCode,
  type OpenedFolder,
  type OpenFolderOptions,
  openFolder,
  type ReadWorkspaceOptions,
  readWorkspace,
} from './folder.js';
export { readRevisions } from './history.js';
export { isLocked, withLock } from './lock.js';
export { replaceFile } from './save.js';
