probe.method: "We requested {{.URL}} {{.Requests}} times from Tokyo, each time on a new connection."
probe.no_code: No code
probe.times: "connected in {{.Connect}} ms, first byte in {{.FirstByte}} ms"
probe.reason.codes_in_japan: Every answer carried the code of a point of presence in Japan.
probe.reason.near_in_japan: "Reverse DNS was in Japan, and every first byte came in under {{.Near}} ms."
probe.reason.far_abroad: "Reverse DNS named the same region outside Japan each time, and every connection took {{.Far}} ms or more."
probe.reason.incomplete: A request brought no usable answer.
probe.reason.code_abroad: An answer carried a code outside Japan, which does not rule out an edge in Japan.
probe.reason.code_missing: Only some of the answers carried a code.
probe.reason.region_unknown: There was no code, and reverse DNS did not name a region each time.
probe.reason.regions_mixed: There was no code, and reverse DNS named different regions.
probe.reason.too_slow_for_yes: "Reverse DNS was in Japan, but a first byte took {{.Near}} ms or more."
probe.reason.too_quick_for_no: "Reverse DNS was outside Japan, but a connection took under {{.Far}} ms."

own.title: What we find out ourselves
own.intro: A few things that matter are on no vendor’s page. We have three ways to learn them. Nothing from any of them appears until a person has signed it off, and each result is shown with its method and date.
own.probe.title: The Tokyo probe
own.probe.how: "If a static host does not say where its servers are, we test it from a machine in Tokyo every {{.Days}} days. We ask for a site on the host’s standard domain {{.Requests}} times, on a new connection each time, and look in the response headers ({{.Headers}}) for the code of the point of presence that answered. Times count from the start of the connection."
own.probe.codes: "Yes, if all {{.Requests}} answers carry a code in Japan, such as NRT or KIX."
own.probe.near: "Yes, if none carries a code, reverse DNS is in Japan, and every first byte arrives in under {{.Near}} ms."
own.probe.far: "No, if none carries a code, reverse DNS names the same region outside Japan each time, and every connection takes {{.Far}} ms or more."
own.probe.else: Not verified in any other case. That includes a code outside Japan, since a network with an edge in Japan may still send some visitors elsewhere.
own.probe.after: An approved answer counts in the Japanese ranking, and the same answer later only moves its date. Once the vendor states its locations, we quote the vendor and stop measuring.
own.account.title: Checks on our own account
own.account.how: "Two facts may rest on what a reviewer saw in an account of ours: whether a card is needed to start, and whether the dashboard is in Japanese. This is allowed only while the vendor’s pages leave the question open. We publish how and when it was checked, and no screenshots."
own.samples.made: Each service in a set is given the same script under the same conditions, and neither can be edited once the first sample is in. A sample is the output of the service’s own AI, and is labelled AI-generated.
own.samples.scored: "Each scorer gets the samples in a random order, as A, B, C and so on, with the files’ metadata removed, and gives every one a score from {{.Min}} to {{.Max}}. Nobody who uploaded a sample can score that set. Names and other people’s scores stay hidden until scoring closes. We cannot hide a watermark or a familiar voice."
own.samples.shown: We publish the mean to one decimal with every single score, linked to the file and the conditions. Vendors’ own figures stay on the product pages, linked to the vendor. Sample scores count in no ranking.
own.samples.link: See the samples

samples.title: Samples
samples.lead: What each service’s own AI made from the same script, scored with the names hidden.
samples.set_lead: "Every service got the same script and conditions. People who did not know whose sample was whose scored each from {{.Min}} to {{.Max}}."
samples.method: How samples are made and scored
samples.none: No samples have been published yet.
samples.medium.audio: Audio
samples.medium.image: Images
samples.medium.video: Video
samples.medium.text: Text
samples.services: {one: "{{.Count}} service", other: "{{.Count}} services"}
samples.scorers: {one: "{{.Count}} scorer", other: "{{.Count}} scorers"}
samples.scores: {one: "from {{.Count}} score: {{.Scores}}", other: "mean of {{.Count}} scores: {{.Scores}}"}
samples.closed: "scoring closed {{.Date}}"
samples.script: Script
samples.conditions: Conditions
samples.results: Samples and scores
samples.ai: AI-generated
samples.of: "AI-generated sample from {{.Name}}"
samples.made_with: "Made with:"
samples.uploaded: Uploaded
samples.file: "Original file ({{.Size}})"
samples.prices: Vendor’s prices and limits
samples.whole_text: Read the whole text
