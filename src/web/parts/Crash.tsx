import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

/** Catches a fault in the page, or a script that an upgrade of the server took away. A reload mends either. */
export class Crash extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}

function Crashed() {
  const { t } = useTranslation();
  return (
    <Notice title={t('crash.title')}>
      <p>{t('crash.text')}</p>
      <Button tone="primary" onPress={() => location.reload()}>
        {t('crash.reload')}
      </Button>
    </Notice>
  );
}
