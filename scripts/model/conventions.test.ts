import { expect, test } from 'vitest';
import { cardField, conventionsOf } from './conventions.ts';

const papers = (files: Record<string, unknown>) =>
  Object.fromEntries(
    Object.entries({ '1_Pooling/config.json': { pooling_mode_mean_tokens: true }, ...files }).map(([file, content]) => [
      file,
      typeof content === 'object' ? JSON.stringify(content) : (content as string | undefined),
    ]),
  );

test('the token limit is the lowest that any file states', () => {
  const files = {
    'sentence_bert_config.json': { max_seq_length: 128 },
    'config.json': { max_position_embeddings: 512 },
  };
  expect(conventionsOf(papers(files)).tokenLimit).toBe(128);
  expect(conventionsOf(papers({ 'tokenizer_config.json': { model_max_length: 1e30 } })).tokenLimit).toBe(512);
});

test('declared prompts come before the examples in the card', () => {
  const card = { 'README.md': "texts = ['query: hall', 'passage: Hall 4']" };
  const declared = { 'config_sentence_transformers.json': { prompts: { query: 'Find: ', document: 'Text: ' } } };
  expect(conventionsOf(papers({})).prefixes).toEqual({ query: '', passage: '' });
  expect(conventionsOf(papers(card)).prefixes).toEqual({ query: 'query: ', passage: 'passage: ' });
  expect(conventionsOf(papers({ ...card, ...declared })).prefixes).toEqual({ query: 'Find: ', passage: 'Text: ' });
});

test('pooling is read, never guessed', () => {
  const pooled = (config?: object) => () => conventionsOf(papers({ '1_Pooling/config.json': config })).pooling;
  expect(pooled({ pooling_mode_cls_token: true, pooling_mode_mean_tokens: false })()).toBe('cls');
  expect(pooled({ pooling_mode_lasttoken: true })).toThrow('lasttoken');
  expect(pooled(undefined)).toThrow('pooling is unknown');
});

test('a model with a layer after pooling is refused', () => {
  const files = { 'modules.json': [{ type: 'sentence_transformers.models.Dense' }] };
  expect(() => conventionsOf(papers(files))).toThrow('Dense');
});

test('a card names its base model as a value or as a list', () => {
  expect(cardField({ 'README.md': '---\nbase_model: a/b\n---' }, 'base_model')).toBe('a/b');
  expect(cardField({ 'README.md': '---\nbase_model:\n- a/b\n---' }, 'base_model')).toBe('a/b');
});
