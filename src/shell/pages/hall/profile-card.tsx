import trophy from 'game-icon:trophy-cup';
import type { JSX } from 'preact';
import { formatNumber, language } from '../../../kit/i18n.ts';
import { changeSettings, settings } from '../../../kit/settings.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import { LONGEST_NAME } from '../../../storage/formats/challenge-link.ts';
import { wornTitle } from '../../features/records/profile.ts';
import { library } from '../../state/library-cache.ts';
import { useAnswer } from '../../ui/use-answer.ts';

export function ProfileCard(): JSX.Element {
  const { playerName, title } = settings.value;
  const worn = useAnswer(wornTitle, [title, language.value]).answer;
  const runs = library.value?.records.length ?? 0;
  return (
    <section class="plate hall-profile" aria-label={hallText().profile}>
      <span class="hall-medal earned">
        <Icon path={trophy} />
      </span>
      <div>
        <input
          aria-label={hallText().yourName}
          placeholder={hallText().yourName}
          maxLength={LONGEST_NAME}
          value={playerName}
          onInput={({ currentTarget }) => changeSettings({ playerName: currentTarget.value })}
        />
        <p class={worn ? 'eyebrow' : 'page-quiet'}>{worn ?? hallText().noTitle}</p>
      </div>
      <p>
        <b>{formatNumber(runs)}</b> {hallText().runsInAll({ count: runs })}
      </p>
    </section>
  );
}
