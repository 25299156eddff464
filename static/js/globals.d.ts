// The vendored libraries, which the pages load as plain scripts.
declare const htmx: typeof import("../vendor/htmx").default;
declare const Idiomorph: typeof import("../vendor/idiomorph").Idiomorph;
