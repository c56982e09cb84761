import { answerTool } from './answer.js';
import { askTool } from './ask.js';
import { checkTool } from './check.js';
import { integrateTool } from './integrate.js';
import { listTool } from './list.js';
import { planTool } from './plan.js';
import { setStatusTool } from './set-status.js';
import { showTool } from './show.js';
import { confirmTool, staleTool } from './stale.js';
import type { WorkspaceTool } from './tool.js';

/**
 * `oq_list`, `oq_show`, `oq_ask`, `oq_answer`, `oq_set_status`, `oq_plan_integration`, `oq_integrate`, `oq_check`,
 * `oq_list_stale` and `oq_confirm`. They work alike on documents of any style and on Q-files.
 */
export const workspaceTools: readonly WorkspaceTool[] = Object.freeze([
  listTool,
  showTool,
  askTool,
  answerTool,
  setStatusTool,
  planTool,
  integrateTool,
  checkTool,
  staleTool,
  confirmTool,
]);
