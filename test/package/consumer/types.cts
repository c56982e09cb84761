import { emptyStore, type Store } from 'open-questions/model';
import remarkPlugin from 'open-questions/remark';
import { createWorkspace, type Workspace } from 'open-questions/workspace';
import { workspaceTools } from 'open-questions/workspace/tools';

export const store: Store = emptyStore();
export const workspace: Workspace = createWorkspace({});
export const names: string[] = [remarkPlugin.name, ...workspaceTools.map(({ name }) => name)];

// @ts-expect-error A file is a string.
createWorkspace({ 'a.md': 1 });
