import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** A self-signed certificate for 127.0.0.1, as two files in `folder`. */
export function makeCertificate(folder: string) {
  const [cert, key] = [join(folder, 'fullchain.pem'), join(folder, 'privkey.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2';
  const subject = '-subj /CN=holdout -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...`${request} ${subject}`.split(' '), '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  return { cert, key };
}
