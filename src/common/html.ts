import escapeHtml from 'escape-html';

/** Markup that `html` built. Anything else placed in a template is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | null | undefined | false | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(render).join('');
  return content === null || content === undefined || content === false ? '' : escapeHtml(String(content));
}

export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(strings.map((text, index) => text + render(values[index])).join(''));
}

const BASE_STYLE = `
:root { color-scheme: light dark; --line: #8884; --muted: #7a7f8a; --good: #1a9a5c; --bad: #dc3d43; --accent: #3e63dd }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .35rem .6rem; border-bottom: 1px solid var(--line) }
pre { white-space: pre-wrap; overflow-wrap: anywhere }`;

/** A one-file report. Its content security policy lets it run no script and load nothing. */
export function renderHtmlPage(title: string, body: Html, style = ''): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${new Html(BASE_STYLE + style)}</style></head>
<body><h1>${title}</h1>${body}</body></html>
`.markup;
}
