import { useState } from 'react';
import { dismiss, useNotices } from '../services/notices.ts';
import { Icon } from './icon.tsx';

export function Notices({ update }: { update?: () => void }) {
  const notices = useNotices();
  const [putOff, setPutOff] = useState(false);
  return (
    <aside aria-label="Notices" aria-live="polite">
      {update && !putOff && (
        <div className="notice">
          <p>A new version is ready. Your games are kept.</p>
          <button type="button" className="button primary" onClick={update}>
            Update
          </button>
          <button type="button" className="round" aria-label="Later" onClick={() => setPutOff(true)}>
            <Icon name="close" />
          </button>
        </div>
      )}
      {notices.map((notice) => (
        <div className="notice" key={notice}>
          <p>{notice}</p>
          <button type="button" className="round" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </aside>
  );
}
