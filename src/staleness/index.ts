export {
  type ChangeScore,
  type ChangeVerdict,
  type JudgeOptions,
  judgeChange,
  type ScoreOptions,
  scoreChange,
} from './change.js';
