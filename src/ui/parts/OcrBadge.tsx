import type { ReactElement } from 'react';
import { Badge } from './Feedback.tsx';

export function OcrBadge(): ReactElement {
  return <Badge title="Read from a scan, so check it against the page">Scan (OCR)</Badge>;
}
