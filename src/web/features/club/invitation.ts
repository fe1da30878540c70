// The server keeps only an invitation's hash, so its link is shown in the browser that asked for it.
import type { Club, Invitation } from '../../../wire/clubs.ts';
import { recall, remember } from '../../data/storage.ts';

export const keepInvitation = (invitation: Invitation): boolean => remember(`invite.${invitation.id}`, invitation);

/** Null here if another device has made a newer one. */
export function inviteTo({ id, inviteMark }: Club): string | null {
  const kept = recall(`invite.${id}`) as Partial<Invitation> | null;
  return kept?.inviteMark === inviteMark ? kept.invite! : null;
}
