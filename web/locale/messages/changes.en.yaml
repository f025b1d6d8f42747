changes.of: "Changes: {{.Scope}}"
changes.lead: What vendors changed, once a person had checked it, and what we got wrong ourselves.
changes.follow: Follow these changes as an Atom feed
changes.everything: Everything
changes.all: All changes
changes.none: No changes so far. The first reading of a page is a starting point and does not count as one.

change.headline: "{{.Subject}}: {{.Values}} ({{.Verdict}})"
change.price_up: Price increase
change.price_down: Price cut
change.up: Increase
change.down: Decrease
change.change: Changed
change.retired: No longer listed
change.correction: Our correction
change.retracted: "Our correction: retracted"
change.misread: Misread by us
change.ours: This corrects a mistake of ours. The vendor changed nothing.
change.was: was
change.now: now
