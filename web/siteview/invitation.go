package siteview

import (
	"tierproof/internal/notify/watch"
	"tierproof/web/letter"
)

func (p Page) letter(subject string, sections []letter.Section, footer ...letter.Entry) letter.Letter {
	if p.Site.Demo {
		footer = append(footer, letter.Entry{Aside: p.T("layout.demo")})
	}
	return letter.Letter{Language: p.Code, Subject: subject, Sender: p.Site.Name, Sections: sections, Footer: footer}
}

// Invitation asks a reader to confirm. It holds no word that the asker typed, so the form cannot carry
// a message to anyone. For a reader with nothing to confirm, it is the way back to a link that they have lost.
func (p Page) Invitation(s watch.Subscriber) letter.Letter {
	if len(s.Waiting()) == 0 {
		entry := letter.Entry{
			Text:   p.T("mail.already.lead", "Site", p.Site.Name),
			Button: &letter.Link{Label: p.T("mail.already.button"), URL: p.UnsubscribeURL(s.Token)},
		}
		return p.letter(p.T("mail.already.subject", "Site", p.Site.Name), []letter.Section{{Entries: []letter.Entry{entry}}})
	}
	entries := []letter.Entry{{Text: p.T("mail.invitation.lead", "Site", p.Site.Name)}}
	for _, w := range s.Waiting() {
		entries = append(entries, letter.Entry{Text: p.invitedTo(w.Subject), Strong: true})
	}
	confirm := letter.Link{Label: p.T("mail.invitation.button"), URL: p.URL(withToken(ConfirmPath, s.Token))}
	entries = append(entries, letter.Entry{Button: &confirm})
	footer := letter.Entry{Aside: p.T("mail.invitation.ignore", "Days", p.Int(watch.ConfirmDays))}
	return p.letter(p.T("mail.invitation.subject", "Site", p.Site.Name), []letter.Section{{Entries: entries}}, footer)
}

// invitedTo leaves out a bill's workload, in which a place can be any text.
func (p Page) invitedTo(s watch.Subject) string {
	if s.Kind == watch.Bill {
		return p.T("mail.invitation.bill", "Subject", joinKnown(p.CategoryName(s.Category), s.Name))
	}
	name, _ := p.watched(s)
	return name
}
