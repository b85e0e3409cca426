import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import { packagesOf, printNotices } from './notices.ts';

const modules = (name) => path.resolve('node_modules', name);

describe('third-party notices', () => {
  it('name each package once, the innermost for a nested file, and nothing of our own', () => {
    const files = ['/p/node_modules/a/x.js', '/p/node_modules/a/y.js', '/p/node_modules/a/node_modules/@b/c/z.js'];
    expect(packagesOf([...files, '/p/src/main.ts'])).toEqual(
      ['/p/node_modules/a', '/p/node_modules/a/node_modules/@b/c'].map((folder) => path.resolve(folder)),
    );
  });

  it('include the packages that come bundled inside another', () => {
    expect(packagesOf(['node_modules/@huggingface/transformers/dist/a.js'])).toContain(modules('@huggingface/jinja'));
  });

  it("give a package's own licence files, and what its WebAssembly contains", () => {
    const text = printNotices(DEFAULT_MODEL, [modules('@embedpdf/pdfium')]);
    expect(text).toContain('Copyright 2014 PDFium Authors');
    expect(text).toMatch(/Contains FreeType.*Licence text: FTL/s);
  });

  it("give the standard text for the model's licence, and for a package that ships none", () => {
    const text = printNotices({ ...DEFAULT_MODEL, license: 'cc-by-4.0' }, [modules('onnxruntime-common')]);
    expect(text).toContain(DEFAULT_MODEL.name);
    expect(text).toContain('Licence text: CC-BY-4.0');
    expect(text).toContain('Licence text: MIT');
  });
});
