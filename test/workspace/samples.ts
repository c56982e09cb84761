import { createWorkspace, findQuestions, validateWorkspace } from '../../src/workspace/index.js';

export const open = (files: Record<string, string>, options = {}) =>
  createWorkspace(files, { style: 'any', ...options });
export const list = (...items: string[]) => `## Open Questions\n\n${items.map((item) => `- [ ] ${item}\n`).join('')}`;
export const findings = (files, options = {}) =>
  validateWorkspace(open(files), options).map(({ file, code }) => `${file} ${code}`);
export const refs = (files) => findQuestions(open(files)).map(({ ref }) => ref);
export const textsOf = ({ files }) => Object.fromEntries(Object.keys(files).map((path) => [path, files[path].text]));

export const SPEC = '# Spec\n\n## 8. Logging\n\nEach request is logged.\n\n## 9. Storage\n\nOn disk.\n';

export const register = (target: string, status = 'Open') => `# Register

## Open Questions

#### Q-001: Log format

**Status:** ${status}  
**Asked by:** Ops  
**Date:** 2026-03-02  

**Question:**  
Which format do logs have?

**Answer:**  
JSON lines.

**Integration Targets:**  
- ${target}
`;
