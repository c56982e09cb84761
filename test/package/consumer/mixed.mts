import { listQuestions } from 'open-questions/model';
import { findQuestions } from 'open-questions/workspace';
import { store, workspace } from './types.cjs';

// What a CommonJS file made has the types that an ES module expects.
export const found = [listQuestions(store), findQuestions(workspace)];
