import { fold } from '../text/fold.ts';
import type { ColumnRole } from './types.ts';

/** Words that head a column, folded, in the languages of the large fairs. */
const COMPANY =
  'company|companies|exhibitors?|exhibiter|exhibiting as|organi[sz]ation|firm|firma|firmen|unternehmen|aussteller|kunde|societe|entreprise|exposants?|raison sociale|empresa|expositor|expositores|razon social|cliente|azienda|espositor[ei]|societa|ditta|ragione sociale|bedrijf|bedrijfsnaam|wystawca|utstallare|udstiller|razao social|nazwa firmy|firma adi|katilimci|公司名称|企业名称|展商名称|参展商|出展者名?|会社名';
/** These head companies in one table, and people or tiers in the next. */
const MAYBE_COMPANY = 'vendor|sponsor|customer|client|account|business|partner|participant';
const STAND =
  'stands?|booths?|stalls?|messestand|emplacement|caseta|puesto|posteggio|estande|stoisk[oa]|stant|monter|展位号?|小間番号';
const HALL = 'hall?s?|hallen?|hala|pawilon|pavilhao|pabellon|padiglione|pad|展馆号?';
const AISLE = 'aisle|row|gang|reihe|allee|pasillo|calle|rua|corsia';
const NAME = 'names?|nom|nombre|nome';
const NUMBER = 'numbers?|nummer|numeros?|num|nos?|nr|n|code|ref';
const SIZE =
  'size|area|sq ?ft|sq ?m|m2|nsf|nsm|square \\w+|dimensions?|\\w*flache|\\w*grosse|surface|superficie|metros|mq|oppervlakte|powierzchnia';
const FEE =
  'fees?|price|amount|paid|total|value|valor|cost|revenue|rate|\\w*preis|betrag|\\w*miete|\\w*gebuhr|prix|montant|tarifa?|precio|importe|prezzo|importo|quota|bedrag|prijs|cena|kwota';
const SHOW =
  'show|event|fair|exhibition|expo|trade show|messe|veranstaltung|salon|evenement|feria|evento|fiera|manifestazione';
const YEAR = 'year|edition|jahr|ausgabe|annee|ano|edicion|anno|edizione';
/** A heading with one of these is about the thing, and does not name it: "Company website", "Booth type". */
const ABOUT =
  'url|web ?site|web|link|e ?mail|phone|tel|fax|address|country|city|type|typ|status|logo|profile|description|presentation|contact|category|manager|owner|count|notes?|date|map|level|funding|annual|sector|industry|executive|rep|tier|package|parent';
const DETAILS = 'items?|products?|services?|comments?|remarks?|first|last|person|id';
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
  { role: 'hall', pattern: whole(`(?:(?:${STAND}) )?(?:${HALL})(?:location|${NAME})?`) },
  { role: 'stand', pattern: within(`(?:${STAND})(?:${NUMBER})?`, `${ABOUT}|${NOT_HELD}|id`) },
  { role: 'stand', pattern: within(STAND, `${ABOUT}|${NOT_HELD}`) },
  { role: 'hall', pattern: within(`(?:${HALL})(?:${NUMBER})?`) },
  // Beside a hall, a pavilion is a country's group of stands.
  { role: 'hall', pattern: within('pavill?i?on') },
  { role: 'year', pattern: whole(`(?:(?:${SHOW}) ?)?(?:${YEAR})`) },
  { role: 'year', pattern: whole(`(?:${SHOW}) ?(?:start ?)?(?:date|datum)`) },
  { role: 'show', pattern: whole(`(?:(?:${NAME}) (?:du |de la )?)?(?:${SHOW})(?: ?(?:${NAME}))?`) },
  { role: 'company', pattern: within(COMPANY, `${ABOUT}|${NUMBER}|id`), weak: true },
  { role: 'company', pattern: whole(`(?:${MAYBE_COMPANY})(?: ?(?:${NAME}))?`), weak: true },
  { role: 'company', pattern: whole(`(?:display |trading |brand )?(?:${NAME}|title|brand)`), weak: true },
  { role: 'stand', pattern: within('locations?|standort|space|table|ubicacion|posizione|position'), weak: true },
  { role: 'hall', pattern: whole('building|room'), weak: true },
];

const wordsOf = (heading: string): string =>
  fold(
    heading
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .replace(/[°º]/g, '')
      .replace(/[/&+]/g, ' and '),
  )
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const heads =
  (pattern: RegExp) =>
  (heading = ''): boolean =>
    pattern.test(wordsOf(heading));

/** Columns that play no role alone, but hold a piece of a stand or of its hall. */
export const headsAisles = heads(whole(`(?:(?:${STAND}) )?(?:${AISLE})`));
export const headsNumbers = heads(whole(NUMBER));
export const headsLevels = heads(whole(`(?:(?:${HALL}) )?(?:level|floor|ebene|etage|niveau|planta|piano)`));
export const headsStatus = heads(whole('(?:\\w+ )?(?:status|stage|statut|estado|stato)'));
export const headsCoExhibitors = heads(
  whole(
    `(?:co ?(?:exhibitors?|exposants?|expositor(?:es)?|espositor[ei])|(?:mit|unter)aussteller|(?:stand )?sharers)(?: (?:${NAME}|s))?`,
  ),
);
/** The name that a company goes by, beside its legal one. */
export const headsTradingNames = heads(
  whole(
    '(?:trading|exhibiting) as|(?:trading|trade|fascia) name|dba|enseigne|insegna|nom(?:bre)? com+ercial|nome fantasia',
  ),
);
/** A column of words that are no companies' names. */
export const headsDetails = heads(new RegExp(`\\b(?:${ABOUT}|${DETAILS})\\b`));

/** The role that a heading names, if any. A lower `rank` is surer, and a `weak` one needs the values to bear it out. */
export function roleOfHeading(heading: string): { role: ColumnRole; rank: number; weak: boolean } | undefined {
  if (heading.length > 60 || headsAisles(heading)) return undefined;
  const words = wordsOf(heading);
  const rank = RULES.findIndex(({ pattern }) => pattern.test(words));
  return rank < 0 ? undefined : { role: RULES[rank].role, rank, weak: RULES[rank].weak ?? false };
}
