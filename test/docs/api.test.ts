import ts from 'typescript';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const entries = Object.entries(manifest.exports).flatMap(([path, target]) =>
  typeof target === 'string'
    ? []
    : [{ name: manifest.name + path.slice(1), file: target.default.replace(/js$/, 'd.ts') }],
);
const program = ts.createProgram(
  entries.map(({ file }) => file),
  {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: [],
    strict: true,
    exactOptionalPropertyTypes: true,
  },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);
// The bundler tells two types of one name apart by a suffix, which is no part of the API.
const print = (node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^declare /, '')
    .replace(/\$\d\b/g, '');
const commentOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');

function exportsOf(file) {
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .map((symbol) => ({ name: symbol.name, symbol: resolved(symbol) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** The top-level declarations that some nodes depend on, exported or not. */
function reach(nodes, found = new Set()) {
  for (const node of nodes) {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    for (const statement of (symbol ? (resolved(symbol).declarations ?? []) : []).map(statementOf)) {
      if (found.has(statement) || !statement.parent || !ts.isSourceFile(statement.parent) || !isOurs(statement)) {
        continue;
      }
      reach([statement], found.add(statement));
    }
    ts.forEachChild(node, (child) => void reach([child], found));
  }
  return found;
}

test('every export has a doc comment', () => {
  const bare = entries.flatMap(({ name, file }) =>
    exportsOf(file).flatMap((each) => (commentOf(each.symbol) === '' ? [`${name} ${each.name}`] : [])),
  );
  expect(bare).toEqual([]);
});

/** Adds to `found` the types of ours that a value of this type may hold. */
function partsOf(type, found = new Set()) {
  if (found.has(type)) return found;
  found.add(type);
  const inner = type.types ?? [
    ...(type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : []),
    ...fieldsOf(type).map((field) => checker.getTypeOfSymbol(field)),
  ];
  for (const each of inner) partsOf(each, found);
  return found;
}

const fieldsOf = (type) =>
  type.flags & ts.TypeFlags.Object
    ? type.getProperties().filter(({ declarations = [] }) => declarations.every(isOurs))
    : [];

test('an optional input takes undefined under exactOptionalPropertyTypes, unless it is a result too', () => {
  const [inputs, results] = [new Set(), new Set()];
  for (const { symbol } of entries.flatMap(({ file }) => exportsOf(file))) {
    for (const signature of checker.getTypeOfSymbol(symbol).getCallSignatures()) {
      for (const parameter of signature.parameters) partsOf(checker.getTypeOfSymbol(parameter), inputs);
      partsOf(signature.getReturnType(), results);
    }
  }
  const optional = [...inputs]
    .filter((type) => !results.has(type))
    .flatMap((type) =>
      fieldsOf(type)
        .filter(({ flags }) => flags & ts.SymbolFlags.Optional)
        .map((field) => ({
          name: `${checker.typeToString(type)}.${field.name}`,
          type: checker.getTypeOfSymbol(field),
        })),
    );
  const isExact = ({ type }) => !(type.types ?? [type]).includes(checker.getUndefinedType());
  expect(optional.length).toBeGreaterThan(200);
  expect(optional.filter(isExact).map(({ name }) => name)).toEqual([]);
});

test('each name has one home', () => {
  const names = entries.flatMap(({ file }) =>
    exportsOf(file)
      .filter(({ name }) => name !== 'default')
      .map(({ name }) => name),
  );
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('the public types are those of the snapshot', async () => {
  const lists = entries.map(
    ({ name, file }) =>
      `// ${name}\n${exportsOf(file)
        .map((each) => `//   ${each.name}`)
        .join('\n')}`,
  );
  const statements = entries.flatMap(({ file }) =>
    exportsOf(file).flatMap(({ symbol }) => symbol.declarations.map(statementOf)),
  );
  const augmentations = entries.flatMap(({ file }) =>
    program.getSourceFile(file).statements.filter(ts.isModuleDeclaration),
  );
  const declarations = new Set([...reach([...statements, ...augmentations]), ...augmentations].map(print));
  await expect(`${[...lists, ...[...declarations].sort()].join('\n\n')}\n`).toMatchFileSnapshot('public-types.txt');
});

test('the API reference is made from the doc comments', async () => {
  const pages = entries.map(({ name, file }) => {
    const all = exportsOf(file);
    const values = all
      .filter(({ symbol }) => symbol.flags & ts.SymbolFlags.Value)
      .map(({ name, symbol }) => {
        const [declaration] = symbol.declarations;
        const signature = ts.isFunctionDeclaration(declaration)
          ? [
              `\`${print(declaration)
                .replace(/^function |;$/g, '')
                .replace(/\s+/g, ' ')}\``,
            ]
          : [];
        return [`### ${name === 'default' ? 'The default export' : name}`, ...signature, commentOf(symbol)].join(
          '\n\n',
        );
      });
    const types = all.filter(({ symbol }) => !(symbol.flags & ts.SymbolFlags.Value)).map(({ name }) => `\`${name}\``);
    return [`## ${name}`, ...values, ...(types.length > 0 ? [`### Types\n\n${types.join(', ')}`] : [])].join('\n\n');
  });
  const intro = `# API reference

<!-- Made from the doc comments by \`npm run docs\`. -->

Your editor shows the fields of each type with their comments.

${entries.map(({ name }) => `[${name}](#${name.replaceAll('/', '')})`).join(' · ')}`;
  await expect(`${[intro, ...pages].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/api.md');
});
