import { fold } from '../text/fold.ts';
import type { ColumnRole } from './types.ts';

/** Words that head a column, folded, in English, German, French, Spanish and Italian. */
const COMPANY =
  'company|companies|exhibitors?|exhibiter|exhibiting as|organi[sz]ation|firm|firma|firmen|unternehmen|aussteller|kunde|societe|entreprise|exposants?|raison sociale|empresa|expositor|expositores|razon social|cliente|azienda|espositor[ei]|societa|ditta|ragione sociale';
/** These head companies in one table, and people or tiers in the next. */
const MAYBE_COMPANY = 'vendor|sponsor|customer|client|account|business';
const STAND = 'stands?|booths?|stalls?|messestand|emplacement|caseta|puesto|posteggio|estande';
const HALL = 'hall?s?|hallen?|pavill?i?on|pavilhao|pabellon|padiglione|pad';
const NAME = 'names?|nom|nombre|nome';
const NUMBER = 'numbers?|nummer|numeros?|num|nos?|nr|n|code|ref';
const SIZE =
  'size|area|sq ?ft|sq ?m|m2|nsf|nsm|square \\w+|dimensions?|\\w*flache|\\w*grosse|surface|superficie|metros|mq';
const FEE =
  'fees?|price|amount|paid|total|cost|revenue|rate|\\w*preis|betrag|\\w*miete|\\w*gebuhr|prix|montant|tarifa?|precio|importe|prezzo|importo|quota';
const SHOW =
  'show|event|fair|exhibition|expo|trade show|messe|veranstaltung|salon|evenement|feria|evento|fiera|manifestazione';
const YEAR = 'year|edition|jahr|ausgabe|annee|ano|edicion|anno|edizione';
/** A heading with one of these is about the thing, and does not name it: "Company website", "Booth type". */
const ABOUT =
  'url|web ?site|web|link|e ?mail|phone|tel|fax|address|country|city|type|typ|status|logo|profile|description|presentation|contact|category|manager|owner|count|notes?|date|map|level|funding|sector|industry|executive|rep|tier|package|parent';
/** A stand that the company does not hold at this edition. */
const NOT_HELD = 'previous|prior|old|last|former|preferred|requested|choice|vorjahr|precedent|anterior';

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`);
const within = (source: string, unless = ABOUT): RegExp =>
  new RegExp(`^(?!.*\\b(?:${unless})\\b).*\\b(?:${source})\\b`);

/** Earlier rules win, both between the roles of one heading and between the headings for one role. */
const RULES: { role: ColumnRole; pattern: RegExp; weak?: true }[] = [
  {
    role: 'company',
    pattern: whole(`(?:(?:${NAME})(?: of| de| del| della)?(?: la| l)? )?(?:${COMPANY})(?: ?(?:${NAME}))?`),
  },
  { role: 'fee', pattern: within(FEE, `${ABOUT}|${SIZE}`) },
  { role: 'size', pattern: within(SIZE) },
  { role: 'stand', pattern: whole(`(?:(?:${NUMBER})(?: de| di)? )?(?:${STAND})(?: ?(?:${NUMBER}))?`) },
  { role: 'hall', pattern: whole(`(?:${STAND}) (?:${HALL})`) },
  { role: 'stand', pattern: within(`(?:${STAND})(?:${NUMBER})?`, `${ABOUT}|${NOT_HELD}|id`) },
  { role: 'stand', pattern: within(STAND, `${ABOUT}|${NOT_HELD}`) },
  { role: 'hall', pattern: within(`(?:${HALL})(?:${NUMBER})?`) },
  { role: 'year', pattern: whole(`(?:(?:${SHOW}) ?)?(?:${YEAR})`) },
  { role: 'year', pattern: whole(`(?:${SHOW}) ?(?:start ?)?(?:date|datum)`) },
  { role: 'show', pattern: whole(`(?:(?:${NAME}) (?:du |de la )?)?(?:${SHOW})(?: ?(?:${NAME}))?`) },
  { role: 'company', pattern: within(COMPANY, `${ABOUT}|${NUMBER}|id`), weak: true },
  { role: 'company', pattern: whole(`(?:${MAYBE_COMPANY})(?: ?(?:${NAME}))?`), weak: true },
  { role: 'company', pattern: whole(`(?:display |trading |brand )?(?:${NAME}|title|brand)`), weak: true },
  { role: 'stand', pattern: within('locations?|standort|space|table|ubicacion|posizione|position'), weak: true },
];

/** The role that a heading names, if any. A lower `rank` is surer, and a `weak` one needs the values to bear it out. */
export function roleOfHeading(heading: string): { role: ColumnRole; rank: number; weak: boolean } | undefined {
  if (heading.length > 60) return undefined;
  const words = fold(
    heading
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .replace(/[°º]/g, '')
      .replace(/[/&+]/g, ' and '),
  )
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  const rank = RULES.findIndex(({ pattern }) => pattern.test(words));
  return rank < 0 ? undefined : { role: RULES[rank].role, rank, weak: RULES[rank].weak ?? false };
}
