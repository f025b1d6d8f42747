bot.lead: "This crawler reads public pricing pages for {{.Site}}, so that the prices shown there stay true to their source."
bot.stop: How to stop it
bot.stop_how: "Add these lines to your robots.txt. The crawler keeps its copy of that file for {{.Minutes}} minutes at most."
bot.slow: "To slow it down instead, set a Crawl-delay of up to {{.Seconds}} seconds, or answer 429 with a Retry-After header, which pauses all its requests to your host."
bot.stopped: Values that we can no longer confirm keep their old date, and in time are flagged to readers.
bot.conduct: What it does
bot.agent: "It always gives this name:"
bot.reads: It reads pricing pages, documentation and price data files on a vendor’s own domains. It never signs in or submits a form.
bot.often: It asks for each page once a day, conditionally where your server allows. A failed read is tried again later that day, twice at most.
bot.pace: "It sends one request at a time to a host, by default {{.Seconds}} seconds apart."
bot.robots: It reads robots.txt first and obeys it (RFC 9309), also after each redirect. If that file cannot be reached, it leaves your pages alone.
bot.discovery: When it does not know where your prices are, it tries a small number of likely addresses and links.
bot.browser: A page that needs JavaScript may be loaded in a browser, under the same name and rules, without images, fonts or media.
bot.blocked: If you block or challenge it, it reports that to us and does not try to get around it.
bot.published: What we publish
bot.published_what: Readers see a figure, the sentence or table cell that states it, and a link to your page. Our copy of the page is not published.

data.lead: Everything on these pages is also there for your programs and spreadsheets, with the same quotes, sources and dates.
data.download: Download everything (JSON)
data.api: JSON API
data.api_about: The API under /api/v1 is read-only, needs no key, and may be called from any web page. Send back an ETag to learn cheaply that nothing has changed.
data.categories: Use cases and their fields.
data.products: Services with their values and evidence, a page at a time.
data.product: One service, with its changes.
data.value: One value’s receipt, also after it has been replaced.
data.changes: Vendors’ changes and our corrections, newest first.
data.rankings: A ranking, with the inputs from which to recompute it.
data.by_use_case: Tables and feeds
data.citing: Citing a number
data.citing_how: Link to its receipt, which you reach from the value’s quote. That address is permanent, and says so if the value has since changed or proved wrong. The quotes are the vendors’ own words.
