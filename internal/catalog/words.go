package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tierproof/internal/extract/quantity"
)

const (
	maxDescriptionLength = 200
	maxTags              = 20
	maxTagLength         = 40
)

// LeftOut says which of these keys a product's entry in a file does not have.
type LeftOut struct{ Vendor, Description, Tags bool }

// keepingWordsOf fills in from the stored product what the file left out.
func (p Product) keepingWordsOf(stored Product) Product {
	if p.LeftOut.Vendor {
		p.Vendor = stored.Vendor
	}
	if p.LeftOut.Description {
		p.Description = stored.Description
	}
	if p.LeftOut.Tags {
		p.Tags = stored.Tags
	}
	return p
}

// validateWords tidies and checks what the operator tells readers about a product.
func validateWords(p Product, problems *Problems) Product {
	p.Vendor = oneLine(p.Vendor)
	problems.check("vendor", checkText("vendor", p.Vendor, maxNameLength))
	p.Description.EN, p.Description.JA = oneLine(p.Description.EN), oneLine(p.Description.JA)
	problems.check("description", checkWords("description", p.Description.EN, maxDescriptionLength))
	problems.check("description.ja", checkWords("the Japanese description", p.Description.JA, maxDescriptionLength))
	p.Tags = tidyTags(p.Tags)
	if len(p.Tags) > maxTags {
		problems.check("tags", fmt.Errorf("a product may have at most %d tags", maxTags))
		return p
	}
	for _, tag := range p.Tags {
		problems.check("tags", checkWords("a tag", tag, maxTagLength))
	}
	return p
}

// tidyTags parts tags at commas, and drops the empty and repeated ones.
func tidyTags(typed []string) (tags []string) {
	isComma := func(r rune) bool { return strings.ContainsRune(",、，", r) }
	for tag := range strings.FieldsFuncSeq(strings.Join(typed, ","), isComma) {
		tag = oneLine(tag)
		isRepeated := slices.ContainsFunc(tags, func(earlier string) bool { return strings.EqualFold(earlier, tag) })
		if tag != "" && !isRepeated && len(tags) <= maxTags {
			tags = append(tags, tag)
		}
	}
	return tags
}

// namesLikeFigures matches names that start with a digit and are not figures. A name such as "S3" needs no exception.
var namesLikeFigures = regexp.MustCompile(`(?i)\b(2fa|3d)\b`)

// checkWords refuses what would be a number without a quote. "Free" and "unlimited" spell numbers too.
func checkWords(key, text string, limit int) error {
	if err := checkText(key, text, limit); err != nil {
		return err
	}
	text = namesLikeFigures.ReplaceAllString(norm.NFKC.String(text), "")
	for _, f := range quantity.Scan(text, quantity.DecimalPoint) {
		if !f.Spelled || f.Free || f.Unlimited || f.Unit != "" {
			return fmt.Errorf("%s says %q; leave figures out, since prices and limits are read from the vendor's page",
				key, text[f.From:f.To])
		}
	}
	return nil
}
