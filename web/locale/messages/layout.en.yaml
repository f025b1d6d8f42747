layout.skip: Skip to the content
layout.demo: "Demo data: every vendor and price on this site is made up."
layout.tagline: Prices and free tiers of developer services, each with its source and the date it was checked.
layout.caution: Vendors change their terms. Check the linked page before you buy.
layout.contact: Contact
nav.main: Main
nav.compare: Compare
nav.changes: Changes
nav.methodology: Methodology
nav.data: Open data
nav.about: About the site
nav.policy: Editorial policy
nav.bot: Our crawler
nav.follow: Data and feeds
nav.feed: Atom feed
nav.openapi: OpenAPI description
search.label: Search services
search.short: Search

unavailable.title: This page is unavailable for the moment
unavailable.lead: We could not read its figures just now. Please try again in a minute.

pager.label: Pages
pager.previous: Previous
pager.next: Next
pager.page: "Page {{.Page}}"

not_found.title: There is no page at this address
not_found.lead: The address may be mistyped, or name a service that we do not list.
not_found.near: You may have meant
