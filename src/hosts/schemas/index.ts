export {
  clarificationSchema,
  integrationRequestSchema,
  integrationSchema,
  integrationTermsSchema,
  newOpenQuestionSchema,
  openQuestionPatchSchema,
  questionEditSchema,
  questionRefSchema,
  revisionSchema,
  shortQuestionSchema,
} from './inputs.js';
export { diagnosticSchema, openQuestionSchema, textEditSchema, threadSchema } from './results.js';
