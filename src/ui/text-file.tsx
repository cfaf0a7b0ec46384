import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { causeOf } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { toUtf8 } from '../formats/encoding.ts';
import { checkFileSize } from '../formats/limits.ts';
import { decodeText, isInCodePage } from '../formats/text.ts';
import { Button } from './button.tsx';
import { Dialog, DialogButtons, showDialog } from './dialog.tsx';
import { t } from './text.ts';
import './text-file.css';

const WESTERN = 'windows-1252';
const ENCODINGS = {
  [WESTERN]: msg('Western European'),
  'windows-1256': msg('Arabic'),
  'windows-1257': msg('Baltic'),
  'windows-1250': msg('Central European'),
  gbk: msg('Chinese, simplified'),
  big5: msg('Chinese, traditional'),
  'windows-1251': msg('Cyrillic'),
  'koi8-r': msg('Cyrillic'),
  ibm866: msg('Cyrillic'),
  'windows-1253': msg('Greek'),
  'windows-1255': msg('Hebrew'),
  shift_jis: msg('Japanese'),
  'euc-jp': msg('Japanese'),
  'euc-kr': msg('Korean'),
  'windows-874': msg('Thai'),
  'windows-1254': msg('Turkish'),
  'windows-1258': msg('Vietnamese'),
  macintosh: msg('Western European'),
};
const SAMPLE_LINES = 4;
const SAMPLE_WIDTH = 80;

/** The file in an encoding, and the first lines that depend on it. Without `bytes`, the sample says what is wrong. */
function tryEncoding(original: Uint8Array, encoding: string): { bytes?: Uint8Array; sample: string } {
  try {
    // Every reader takes Windows-1252 as it is, also where it is mixed with UTF-8.
    const bytes = encoding === WESTERN ? original : toUtf8(original, encoding);
    const lines = decodeText(bytes).match(/.{0,20}\P{ASCII}.*/gu) ?? [];
    const shown = lines.slice(0, SAMPLE_LINES).map((line) => line.slice(0, SAMPLE_WIDTH));
    return { bytes, sample: shown.join('\n') };
  } catch (error) {
    return { sample: t(causeOf(error)) };
  }
}

interface EncodingDialogProps {
  name: string;
  original: Uint8Array;
  finish(bytes?: Uint8Array): void;
}

function EncodingDialog({ name, original, finish }: EncodingDialogProps): JSX.Element {
  const [encoding, setEncoding] = useState(WESTERN);
  const { bytes, sample } = useMemo(() => tryEncoding(original, encoding), [original, encoding]);
  return (
    <Dialog title={t("Choose the file's encoding")} onClose={() => finish()}>
      <p>{t('{name} is not in Unicode. Choose the encoding in which its text reads right.', { name })}</p>
      <select
        class="encoding-choice"
        aria-label={t('Encoding')}
        value={encoding}
        onChange={({ currentTarget }) => setEncoding(currentTarget.value)}
      >
        {Object.entries(ENCODINGS).map(([value, script]) => (
          <option key={value} value={value}>
            {t('{script} ({encoding})', { script, encoding: value })}
          </option>
        ))}
      </select>
      <output class="encoding-sample">{sample}</output>
      <DialogButtons onCancel={finish}>
        <Button kind="primary" disabled={!bytes} onClick={() => finish(bytes)}>
          {t('Open')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

/** The bytes of a text file. If it is not in Unicode, the player names its encoding, or cancels and gets undefined. */
export async function readTextFile(file: File, mostBytes?: number): Promise<Uint8Array | undefined> {
  checkFileSize(file.size, mostBytes);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isInCodePage(bytes)) return bytes;
  return showDialog<Uint8Array>((finish) => <EncodingDialog name={file.name} original={bytes} finish={finish} />);
}
