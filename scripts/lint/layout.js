import path from 'node:path';

const ROOT = path.resolve(import.meta.dirname, '../..');

/** Data flows down this list: a folder imports only from those before it. */
const FOLDERS = [
  'text',
  'read',
  'passages',
  'embed',
  'index',
  'search',
  'evaluate',
  'store',
  'library',
  'offline',
  'ui',
];

/** Each of these libraries is known to one folder only. */
const ONLY_USER = {
  '@huggingface/transformers': 'embed',
  'onnxruntime-web': 'embed',
  '@orama/orama': 'index',
  'idb-keyval': 'store',
  react: 'ui',
};

/** The folder of src/ that holds a file, or else its top-level folder. */
function folderOf(file) {
  const [top, second] = path.relative(ROOT, file).split(path.sep);
  return top === 'src' ? second : top;
}

function objection(file, source) {
  const from = folderOf(file);
  if (!source.startsWith('.')) {
    const library = Object.keys(ONLY_USER).find((name) => source === name || source.startsWith(`${name}/`));
    return library && ONLY_USER[library] !== from && `Only src/${ONLY_USER[library]} may use ${library}.`;
  }
  const to = folderOf(path.resolve(path.dirname(file), source));
  // "?worker" and "?url" give a way to start or fetch a file, and none of its code.
  if (to === from || source.includes('?')) return undefined;
  if (from === 'workers') return to === 'ui' && 'Workers have no page, and may not import from src/ui.';
  if (!FOLDERS.includes(from)) return `Give src/${from} its place in scripts/lint/layout.js.`;
  const allowed = to === 'public' || FOLDERS.slice(0, FOLDERS.indexOf(from)).includes(to);
  return !allowed && `src/${from} may not import from ${to}: the order is ${FOLDERS.join(', ')}.`;
}

/** An ESLint rule that keeps imports one-way. It sees types, re-exports and dynamic imports too. */
export const layout = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'({ source }) {
      const message = typeof source?.value === 'string' && objection(context.filename, source.value);
      if (message) context.report({ node: source, message });
    },
  }),
};
