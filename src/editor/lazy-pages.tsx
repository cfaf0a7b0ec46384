// The kit's parts of a game's pages, for a screen to load when they are opened.
import type { JSX } from 'preact';
import type { PageProps } from '../engine/screen.ts';
import type { LevelKind } from './kind.ts';

type Part = (props: PageProps) => JSX.Element;

export async function campaignMenuOf<Level>(kind: LevelKind<Level>): Promise<Part> {
  const { CampaignMenu } = await import('./campaign.tsx');
  return ({ services }) => <CampaignMenu kind={kind} services={services} />;
}

export async function levelSelectOf<Level>(kind: LevelKind<Level>): Promise<Part> {
  const { LevelSelect } = await import('./level-select.tsx');
  return (props) => <LevelSelect kind={kind} {...props} />;
}
