import { eventUsesIn } from '../../context/events';
import type { Finding } from '../rule';
import type { Survey } from '../survey';

/** The events that a file sends, or receives, and that nothing in the project does the opposite with. */
export function loneEvents(
  survey: Survey,
  sends: boolean,
  explain: (name: string) => string,
): Finding[] {
  const own = eventUsesIn(survey.kind, survey.doc);
  const elsewhere = own.length > 0 ? survey.projectContext.events() : undefined;
  if (!elsewhere) return [];
  const partners = [...own, ...elsewhere.filter(({ file }) => file !== survey.file)].filter(
    (use) => use.sends !== sends,
  );
  const among = [...new Set(partners.map(({ name }) => name))];
  return own
    .filter((use) => use.sends === sends && !among.includes(use.name))
    .map(({ name, at }) => ({ message: explain(name), at, typo: { word: name, among } }));
}
