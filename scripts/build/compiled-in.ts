interface Component {
  name: string;
  /** An SPDX identifier, where there is one. */
  license: string;
  holder: string;
}

const component = (name: string, license: string, holder: string): Component => ({ name, license, holder });

const ZLIB = component('zlib', 'Zlib', 'Jean-loup Gailly and Mark Adler');
const LIBPNG = component('libpng', 'libpng-2.0', 'The PNG Reference Library Authors');
const ABSEIL = component('Abseil', 'Apache-2.0', 'The Abseil Authors');

/** What each package has compiled into its WebAssembly or data, which its own licence file does not always name. */
export const COMPILED_IN: Record<string, Component[]> = {
  '@embedpdf/pdfium': [
    component('PDFium', 'BSD-3-Clause', 'The PDFium Authors'),
    component('FreeType', 'FTL', 'The FreeType Project (www.freetype.org)'),
    component('libjpeg-turbo', 'IJG', 'The libjpeg-turbo Project and the Independent JPEG Group'),
    component('OpenJPEG', 'BSD-2-Clause', 'Université catholique de Louvain and contributors'),
    component('Little CMS', 'MIT', 'Marti Maria Saguer'),
    component('Anti-Grain Geometry 2.3', 'its own permissive licence', 'Maxim Shemanarev'),
    ABSEIL,
    LIBPNG,
    ZLIB,
  ],
  'onnxruntime-web': [
    component(
      'ONNX Runtime (github.com/microsoft/onnxruntime, see its ThirdPartyNotices.txt)',
      'MIT',
      'Microsoft Corporation',
    ),
    component('ONNX', 'Apache-2.0', 'ONNX Project Contributors'),
    component('Eigen (source at gitlab.com/libeigen/eigen)', 'MPL-2.0', 'The Eigen Authors'),
    component('Protocol Buffers and RE2', 'BSD-3-Clause', 'Google LLC'),
    component('FlatBuffers', 'Apache-2.0', 'Google LLC'),
    ABSEIL,
  ],
  'tesseract.js-core': [
    component('Tesseract', 'Apache-2.0', 'The Tesseract Authors'),
    component('Leptonica', 'Leptonica', 'Leptonica'),
    component('libjpeg', 'IJG', 'The Independent JPEG Group'),
    component('LibTIFF', 'libtiff', 'Sam Leffler and Silicon Graphics, Inc.'),
    component('libwebp', 'BSD-3-Clause', 'Google Inc.'),
    component('GIFLIB', 'MIT', 'Eric S. Raymond'),
    component('OpenLibm', 'MIT', 'The Julia Project and others'),
    LIBPNG,
    ZLIB,
  ],
  '@tesseract.js-data/eng': [component('tessdata_best', 'Apache-2.0', 'The Tesseract Authors')],
  '@firecrawl/anydoc-wasm': [
    component('Rust crates, among them cfb, lopdf, quick-xml, regex and zip', 'MIT', 'their authors'),
    component("encoding_rs's tables", 'BSD-3-Clause', 'WHATWG (Apple, Google, Mozilla, Microsoft)'),
    component('zlib-rs', 'Zlib', 'Trifecta Tech Foundation'),
  ],
};

/** Packages that arrive already bundled inside another's files, where the build cannot see them. */
export const BUNDLED_IN: Record<string, string[]> = {
  '@huggingface/transformers': ['@huggingface/jinja', '@huggingface/tokenizers'],
  'tesseract.js': ['bmp-js', 'idb-keyval', 'is-url', 'regenerator-runtime', 'wasm-feature-detect', 'zlibjs'],
};
