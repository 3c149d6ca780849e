/** Pairing two devices takes two codes: the host's invitation, and the guest's reply. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { NearbyLink } from '../../../net/nearby.ts';
import { LINK_TIMEOUT_MS } from '../../../net/relay.ts';
import { CopyField, EntryField, QrCode, Scanner, withCamera } from './codes.tsx';
import { FaultNotice } from './fault-notice.tsx';
import { faultOf, type Fault } from './lobby-connection.ts';

interface PairingProps {
  onPaired(link: NearbyLink, port: MessagePort): void;
  onClose(): void;
}

/** Makes links, and closes each but the one that opened while the dialog was up. */
function useLinks({ onPaired, onClose }: PairingProps): () => NearbyLink {
  const pending = useRef<NearbyLink | null>(null);
  useEffect(() => () => pending.current?.close(), []);
  return () => {
    pending.current?.close();
    const link = (pending.current = new NearbyLink());
    void link.opened.then((port) => {
      pending.current = null;
      onPaired(link, port);
      onClose();
    });
    return link;
  };
}

function TakeCode({ name, onCode }: { name: string; onCode(code: string): void }): JSX.Element {
  return (
    <>
      <Scanner onCode={onCode} />
      <EntryField name={name} action={lobbyText().connect} onEnter={onCode} />
    </>
  );
}

function Waiting({ children }: { children: string }): JSX.Element {
  return (
    <p class="lobby-waiting" role="status">
      {children}
    </p>
  );
}

export function InviteDialog(props: PairingProps): JSX.Element {
  const newLink = useLinks(props);
  const [invitation, setInvitation] = useState<{ link: NearbyLink; code: string } | null>(null);
  const [step, setStep] = useState<'show' | 'take' | 'connect' | 'failed'>('show');
  const [fault, setFault] = useState<Fault | null>(null);

  const invite = (): void => {
    setInvitation(null);
    setFault(null);
    setStep('show');
    withCamera(async () => {
      const link = newLink();
      setInvitation({ link, code: await link.invite() });
    }).catch((error: unknown) => {
      setFault(faultOf(error));
      setStep('failed');
    });
  };
  const accept = (reply: string): void => {
    setFault(null);
    setStep('connect');
    invitation?.link.accept(reply).catch((error: unknown) => {
      setFault(faultOf(error));
      setStep(faultOf(error).name === 'unreachable' ? 'failed' : 'take');
    });
  };
  useEffect(invite, []);

  return (
    <Dialog
      title={lobbyText().invite}
      eyebrow={lobbyText().step({ number: step === 'show' || !invitation ? 1 : 2 })}
      onCancel={props.onClose}
    >
      {step === 'show' && <p>{invitation ? lobbyText().showInvitation : lobbyText().askingCamera}</p>}
      {step === 'show' && invitation && <QrCode value={invitation.code} />}
      {step === 'show' && invitation && <CopyField name={lobbyText().invitation} value={invitation.code} />}
      {step === 'take' && <p>{lobbyText().scanReply}</p>}
      <div class="lobby-stack" hidden={step !== 'take'}>
        {(step === 'take' || step === 'connect') && (
          <TakeCode name={lobbyText().pasteReply} onCode={accept} />
        )}
      </div>
      {step === 'connect' && <Waiting>{lobbyText().connecting}</Waiting>}
      <FaultNotice fault={fault} />
      <div class="keys">
        {step === 'show' && (
          <button class="key on" disabled={!invitation} onClick={() => setStep('take')}>
            {lobbyText().next}
          </button>
        )}
        {step === 'take' && (
          <button class="key" onClick={() => setStep('show')}>
            {lobbyText().showAgain}
          </button>
        )}
        {step === 'failed' && (
          <button class="key on" onClick={invite}>
            {lobbyText().retry}
          </button>
        )}
        <button class="key back" autofocus onClick={props.onClose}>
          {lobbyText().cancel}
        </button>
      </div>
    </Dialog>
  );
}

export function JoinDialog(props: PairingProps): JSX.Element {
  const newLink = useLinks(props);
  const [reply, setReply] = useState<string | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  const [isSlow, setSlow] = useState(false);

  const answer = async (invitation: string): Promise<void> => {
    try {
      const link = newLink();
      setReply(await link.reply(invitation));
      setFault(null);
      void link.lapsed.then(() => {
        setReply(null);
        setFault({ name: 'lapsed' });
      });
    } catch (error) {
      setFault(faultOf(error));
    }
  };
  // A guest cannot know when the host has scanned the reply, so the advice comes while it still waits.
  useEffect(() => {
    setSlow(false);
    const timer = reply === null ? undefined : setTimeout(() => setSlow(true), LINK_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [reply]);

  return (
    <Dialog
      title={lobbyText().joinNearby}
      eyebrow={lobbyText().step({ number: reply ? 2 : 1 })}
      onCancel={props.onClose}
    >
      <p>{reply ? lobbyText().showReply : lobbyText().scanInvitation}</p>
      {reply ? (
        <>
          <QrCode value={reply} />
          <CopyField name={lobbyText().reply} value={reply} />
          <Waiting>{isSlow ? lobbyText().slowPairing : lobbyText().waitingToPair}</Waiting>
        </>
      ) : (
        <TakeCode name={lobbyText().pasteInvitation} onCode={answer} />
      )}
      <FaultNotice fault={fault} />
      <div class="keys">
        {reply && (
          <button class="key" onClick={() => setReply(null)}>
            {lobbyText().startOver}
          </button>
        )}
        <button class="key back" autofocus onClick={props.onClose}>
          {lobbyText().cancel}
        </button>
      </div>
    </Dialog>
  );
}
