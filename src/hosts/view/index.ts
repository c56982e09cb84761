export { formatData } from '../../text/printable.js';
export { type Graph, type GraphEdge, type GraphEntity, type GraphNode, type GraphOptions, toGraph } from './graph.js';
export { toMermaid } from './mermaid.js';
export {
  formatAnswers,
  formatOrientation,
  formatQuestion,
  formatQuestionList,
  formatReady,
  formatSearch,
  formatStale,
  formatTrace,
  type ReadyTask,
} from './texts.js';
