/** Handing a code to another device, and taking one from it: by QR and camera, or as text. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { drawCode, readCode } from '../../../net/qr.ts';
import './codes.css';

const SCAN_GAP_MS = 150;
/** A camera that has read nothing for this long gets advice. */
const STRUGGLE_MS = 6000;
const LONGEST_SCAN_SIDE = 960;

async function openCamera(): Promise<MediaStream | null> {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280 } });
  } catch {
    return null;
  }
}

function stop(camera: MediaStream | null): void {
  for (const track of camera?.getTracks() ?? []) track.stop();
}

/** A browser tells a page the device's addresses on every network, a hotspot included, only while it may use the camera. */
export async function withCamera<Value>(work: () => Promise<Value>): Promise<Value> {
  const camera = await openCamera();
  return work().finally(() => stop(camera));
}

export function QrCode({ value }: { value: string }): JSX.Element {
  const { size, path } = useMemo(() => drawCode(value), [value]);
  return (
    <svg class="lobby-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={lobbyText().qrCode}>
      <path d={path} />
    </svg>
  );
}

export function CopyField({ name, value }: { name: string; value: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  // Where the clipboard is barred, the text is left selected for the player to copy.
  const copy = (): void => {
    field.current?.select();
    navigator.clipboard?.writeText(value).then(
      () => setCopied(true),
      () => undefined,
    );
  };
  return (
    <div class="lobby-field">
      <input ref={field} readOnly aria-label={name} value={value} />
      <button class="key" onClick={copy}>
        {copied ? lobbyText().copied : lobbyText().copy}
      </button>
    </div>
  );
}

export function EntryField(props: {
  name: string;
  action: string;
  initial?: string;
  onEnter(value: string): void;
}): JSX.Element {
  const [value, setValue] = useState(props.initial ?? '');
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onEnter(value);
  };
  return (
    <form class="lobby-field" onSubmit={submit}>
      <input
        aria-label={props.name}
        placeholder={props.name}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => setValue(currentTarget.value)}
      />
      <button class="key" disabled={value.trim() === ''}>
        {props.action}
      </button>
    </form>
  );
}

function scan(video: HTMLVideoElement, pen: CanvasRenderingContext2D): string | null {
  const { videoWidth, videoHeight } = video;
  if (videoWidth === 0) return null;
  const scale = Math.min(1, LONGEST_SCAN_SIDE / Math.max(videoWidth, videoHeight));
  const width = (pen.canvas.width = Math.round(videoWidth * scale));
  const height = (pen.canvas.height = Math.round(videoHeight * scale));
  pen.drawImage(video, 0, 0, width, height);
  return readCode(pen.getImageData(0, 0, width, height));
}

/** Calls back once for each new code that the camera sees. */
export function Scanner({ onCode }: { onCode(code: string): void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [isBlind, setBlind] = useState(false);
  const [isStruggling, setStruggling] = useState(false);
  useEffect(() => {
    const advice = setTimeout(() => setStruggling(true), STRUGGLE_MS);
    const opening = openCamera();
    const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    let last: string | null = null;
    void opening.then((camera) => {
      if (video.current) video.current.srcObject = camera;
      setBlind(camera === null);
    });
    const timer = setInterval(() => {
      const code = video.current && pen && scan(video.current, pen);
      if (code && code !== last) onCode((last = code));
    }, SCAN_GAP_MS);
    return () => {
      clearInterval(timer);
      clearTimeout(advice);
      void opening.then(stop);
    };
  }, []);
  if (isBlind) return <p class="lobby-hint">{lobbyText().noCamera}</p>;
  return (
    <div class="lobby-scanner">
      <video ref={video} autoplay muted playsInline aria-label={lobbyText().camera} />
      <p role="status">{isStruggling && lobbyText().holdSquare}</p>
    </div>
  );
}
