import { Gamepad2, Keyboard, type LucideIcon, Pointer, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEAST_HANDICAP, MOST_HANDICAP } from '../../core/garbage.ts';
import { ownSettingsOf } from '../../engine/preferences.ts';
import type { MatchPlayer } from '../../formats/match.ts';
import { botName } from '../../matches/roster.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choices, SettingControl, Slider } from '../../ui/fields.tsx';
import { Face } from '../../ui/match/face.tsx';
import { colourOfTeam, letterOfTeam } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import { Bindings } from '../settings/bindings.tsx';
import { gamepadOf, keymapOfSeat } from './controllers.ts';
import { type LineupSeat, LONGEST_NAME, MOST_TEAMS } from './lineup.ts';
import { LEVELS } from './progress.ts';
import type { Controller } from './series.ts';
import type { ScreenWithVersus } from './session.ts';

const HANDICAP_STEP = 25;

interface LobbySeatProps {
  game: string;
  screen: ScreenWithVersus;
  seat: LineupSeat;
  player: MatchPlayer;
  team: number;
  inTeams: boolean;
  onChange(change: Partial<LineupSeat>): void;
  onRemove(): void;
}

function describe(controller: Controller): [LucideIcon, string] {
  if (controller === null) return [Keyboard, t('Usual controls')];
  if (controller === 'touch') return [Pointer, t('Touch')];
  if (controller === 'left') return [Keyboard, t('Left keys')];
  if (controller === 'right') return [Keyboard, t('Right keys')];
  return [Gamepad2, t('Gamepad {number}', { number: (gamepadOf(controller) ?? 0) + 1 })];
}

function OwnControls({ game, screen, seat: { controller }, player: { name } }: LobbySeatProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [icon, label] = describe(controller);
  const { handling } = screen.versus;
  const settings = controller ? handling.map(ownSettingsOf(name)) : handling;
  return (
    <>
      <Button icon={icon} disabled={controller === 'touch' && handling.length === 0} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={t('Controls of {name}', { name })} onClose={() => setOpen(false)}>
          {settings.map((setting) => (
            <SettingControl key={setting.key} setting={setting} />
          ))}
          {controller !== 'touch' && (
            <Bindings keymap={keymapOfSeat(game, screen, controller, name)} settings={settings} />
          )}
          <Button kind="primary" onClick={() => setOpen(false)}>
            {t('Done')}
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function LobbySeat(props: LobbySeatProps): JSX.Element {
  const { seat, player, team, inTeams, onChange, onRemove } = props;
  const colour = colourOfTeam(team);
  const teams = Array.from({ length: MOST_TEAMS }, (_, each) => ({ value: String(each), label: letterOfTeam(each) }));
  return (
    <li class="lobby-seat" style={{ '--hue': colour }} aria-label={player.name}>
      <Face player={player} colour={colour} />
      <Button
        kind="quiet"
        class="lobby-remove"
        icon={X}
        label={t('Remove {name}', { name: player.name })}
        onClick={onRemove}
      />
      {seat.level === null ? (
        <>
          <input
            class="text-input"
            aria-label={t('Name')}
            maxLength={LONGEST_NAME}
            placeholder={player.name}
            value={seat.name}
            onInput={({ currentTarget }) => onChange({ name: currentTarget.value })}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          />
          <OwnControls {...props} />
        </>
      ) : (
        <select
          class="text-input"
          aria-label={t('Bot')}
          value={seat.level}
          onChange={({ currentTarget }) => onChange({ level: Number(currentTarget.value) })}
        >
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {t('{name}, level {level}', { name: botName(level), level })}
            </option>
          ))}
        </select>
      )}
      <div class="lobby-terms">
        {inTeams && (
          <Choices
            label={t('Team')}
            value={String(seat.team)}
            choices={teams}
            onChange={(value) => onChange({ team: Number(value) })}
          />
        )}
        <Slider
          label={t('Attack')}
          value={seat.handicap}
          least={LEAST_HANDICAP}
          most={MOST_HANDICAP}
          step={HANDICAP_STEP}
          format={(value) => t('{value}%', { value })}
          onChange={(handicap) => onChange({ handicap })}
        />
      </div>
    </li>
  );
}
