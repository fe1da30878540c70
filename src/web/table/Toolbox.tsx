import { use, type ReactNode } from 'react';
import { Trans } from 'react-i18next';
import { Link } from 'wouter';
import { LinkButton } from '../parts/Button.tsx';
import { Icon, Sign } from '../parts/Icon.tsx';
import { LanguagePicker } from '../parts/LanguagePicker.tsx';
import { Starfield } from '../parts/Starfield.tsx';
import { useTitle } from '../parts/use-title.ts';
import { FILE_NAME, FromFile } from './file/from-file.ts';
import { TOOL_ICONS } from './icons.ts';
import { useKept } from './keeper.ts';
import { bankKeeper, battleKeeper } from './keepers.ts';
import { SavedFileDrop } from './SavedFileDrop.tsx';
import styles from './Toolbox.module.css';
import { useTableText } from './words.ts';

export function Toolbox() {
  const t = useTableText();
  const fromFile = use(FromFile);
  const bank = useKept(bankKeeper).journal?.state;
  const notes = useKept(battleKeeper).journal?.state;
  useTitle(t('title'));

  const face = (tool: keyof typeof TOOL_ICONS, status?: ReactNode) => (
    <>
      <span className={styles.art} data-tool={tool}>
        <Icon path={TOOL_ICONS[tool]} size="62%" />
      </span>
      <span className={styles.about}>
        <b>{t(`tool.${tool}.title`)}</b>
        <span>{t(`tool.${tool}.text`)}</span>
        {status && <em>{status}</em>}
      </span>
      <Sign name={tool === 'file' ? 'down' : 'forward'} />
    </>
  );
  const battleRound = notes && 1 + notes.entries.filter(({ type }) => type === 'round').length;

  return (
    <main className={styles.toolbox}>
      <Starfield />
      <div className={styles.top}>
        {!fromFile && (
          <LinkButton href="/" tone="quiet" sign="back">
            {t('shell:home.link')}
          </LinkButton>
        )}
        <LanguagePicker />
      </div>
      <h1>{t('title')}</h1>
      <p>{t('tagline')}</p>
      <SavedFileDrop />
      <div className={styles.tools}>
        <Link href="/table/banker">{face('banker', bank && t('underWay', { round: bank.board.round }))}</Link>
        <Link href="/table/dice">{face('dice')}</Link>
        <Link href="/table/referee">{face('referee', notes && t('underWay', { round: battleRound }))}</Link>
      </div>
      <div className={styles.extras}>
        <Link href="/print">{face('print')}</Link>
        {!fromFile && (
          <a href={`/${FILE_NAME}`} download={FILE_NAME}>
            {face('file')}
          </a>
        )}
      </div>
      {fromFile && (
        <small>
          <Trans
            i18nKey="shell:home.credits"
            components={{
              icons: <a href="https://game-icons.net" />,
              licence: <a href="https://creativecommons.org/licenses/by/3.0/" />,
            }}
          />
        </small>
      )}
    </main>
  );
}
