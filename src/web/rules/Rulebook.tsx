import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { cataloguesOf } from '../i18n.ts';
import styles from './Rulebook.module.css';
import { RuleLink } from './RuleLink.tsx';

/** Where a paragraph comes from: the rule sheet, the boxed game that the sheet builds on, or our own decisions. */
const SOURCES = ['sheet', 'box', 'rulings'] as const;

type Sections = Record<string, { title: string; rules: string[] }>;
type Rules = Record<string, { title: string } & Partial<Record<(typeof SOURCES)[number], string[]>>>;

const show = (id: string) => document.getElementById(id)?.scrollIntoView({ block: 'start' });

/** `level` is that of the sections' headings. */
export function Rulebook({ game, rule, level }: { game: string; rule?: string; level: 2 | 3 }) {
  const { t } = useTranslation();
  const { t: book } = useTranslation(cataloguesOf(game).rules);
  const sections = Object.entries(book('sections', { returnObjects: true }) as Sections);
  const rules = book('rules', { returnObjects: true }) as Rules;
  const [SectionTitle, RuleTitle] = level === 2 ? (['h2', 'h3'] as const) : (['h3', 'h4'] as const);

  useEffect(() => {
    // A dialog around the book opens only after this effect.
    const frame = requestAnimationFrame(() => rule && show(rule));
    return () => cancelAnimationFrame(frame);
  }, [rule]);

  const linked = (paragraph: string) =>
    paragraph
      .split(/\b([A-Z]\d+)\b/)
      .map((part, index) => (Object.hasOwn(rules, part) ? <RuleLink key={index} game={game} rule={part} /> : part));

  return (
    <div className={styles.book}>
      <nav className={styles.contents} aria-label={t('rules.contents')}>
        {sections.map(([key, { title }]) => (
          <button key={key} type="button" onClick={() => show(`section-${key}`)}>
            {title}
          </button>
        ))}
      </nav>
      <div className={styles.text}>
        <p className={styles.legend}>{t('rules.legend')}</p>
        {sections.map(([key, section]) => (
          <section key={key} id={`section-${key}`}>
            <SectionTitle className={styles.section}>{section.title}</SectionTitle>
            {section.rules.map((id) => (
              <article key={id} id={id} className={styles.rule} aria-current={id === rule || undefined}>
                <RuleTitle>
                  <span className={styles.id}>{id}</span> {rules[id]?.title}
                </RuleTitle>
                {SOURCES.filter((source) => rules[id]?.[source]).map((source) => (
                  <div key={source} className={styles.source} data-source={source}>
                    <strong>{t(`rules.source.${source}`)}</strong>
                    {rules[id]![source]!.map((paragraph) => (
                      <p key={paragraph}>{linked(paragraph)}</p>
                    ))}
                  </div>
                ))}
              </article>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}
