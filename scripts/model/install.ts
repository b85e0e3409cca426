import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import { type ModelDescription, WEIGHTS_FILES } from '../../src/embed/description.ts';
import { holdsDefault, installDefault } from './default.ts';
import { fetchAndDescribe } from './describe.ts';
import { CHOICE_FILE, installedModel } from './installed.ts';
import { folderSource, hubSource, type Source } from './source.ts';

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

/** Works in a scratch folder, so that a model which fails its proof leaves the installed one as it was. */
async function installOther(source: Source, models: string): Promise<ModelDescription> {
  const scratch = await mkdtemp(path.join(tmpdir(), 'standfinder-model-'));
  try {
    const described = await fetchAndDescribe(source, scratch);
    const { name, dimensions, pooling, tokenLimit, prefixes } = described;
    console.log(`${name}: ${dimensions} dimensions, ${pooling} pooling, ${tokenLimit} tokens, prefixes`, prefixes);
    // Loaded only now, so that the default model never needs the native runtime.
    const { prove } = await import('./prove.ts');
    const model = await prove(described, scratch);
    await rm(path.join(models, name), { recursive: true, force: true });
    await cp(scratch, models, { recursive: true });
    return model;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function installChoice(choice: string, models: string): Promise<ModelDescription> {
  const folder = path.resolve(process.env.INIT_CWD ?? '', choice);
  if (existsSync(folder)) {
    if ((folder + path.sep).startsWith(models + path.sep)) {
      throw new Error(`Keep your own copy of a model outside ${models}, whose contents are replaced.`);
    }
    return ((await holdsDefault(folder)) ? installDefault : installOther)(folderSource(folder), models);
  }
  if (!HUB_NAME.test(choice)) throw new Error(`"${choice}" is neither a folder nor a name such as owner/model.`);
  return (choice === DEFAULT_MODEL.name ? installDefault : installOther)(hubSource(choice), models);
}

/** Leaves exactly one model in `models`. A choice lasts until the next, since a change re-embeds every library. */
export async function installModel(choice: string | undefined, models: string): Promise<ModelDescription> {
  const previous = installedModel(models);
  if (previous !== DEFAULT_MODEL && choice === undefined) {
    if (existsSync(path.join(models, previous.name, WEIGHTS_FILES[previous.weights.cpu]))) return previous;
    throw new Error(`The files of ${previous.name} are gone. Name a model again with --model.`);
  }

  const model = await (choice === undefined
    ? installDefault(hubSource(DEFAULT_MODEL.name), models)
    : installChoice(choice, models));
  if (model === DEFAULT_MODEL) await rm(path.join(models, CHOICE_FILE), { force: true });
  else await writeFile(path.join(models, CHOICE_FILE), JSON.stringify(model));
  // One name can lie inside the other: a folder called like the owner of a model on the hub.
  if (!`${model.name}/`.startsWith(`${previous.name}/`)) {
    await rm(path.join(models, previous.name), { recursive: true, force: true });
  }
  return model;
}
