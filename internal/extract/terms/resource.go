package terms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
)

// ResourceOf gives the field of a price per vCPU or per GB of memory, and "" for any other price. Its arguments are what the
// price is per, its own clause, its row's label, and all of its labels.
func ResourceOf(each, own, row, labels phrase.Words) string {
	context := own.Plus(labels)
	_, labelledPer, _ := strings.Cut(string(labels), " per ")
	byRow := each.Empty() && lexicon.ResourceNames.Fill(row)
	isPerGB := lexicon.Gigabytes.In(each) || byRow && lexicon.Gigabytes.In(labels)
	switch {
	case lexicon.OtherCompute.In(context):
		return ""
	case lexicon.Processors.In(each), // "$0.04 per vCPU"
		each.Empty() && lexicon.Processors.In(wordsOf(labelledPer)), // under "Price per vCPU"
		byRow && lexicon.Processors.In(row):                         // in the row "Active CPU"
		return field.PricePerVCPU
	case isPerGB && lexicon.Memories.In(context):
		return field.PricePerGBMemory
	}
	return ""
}

// checkResourceRate makes sure that a price per vCPU is for one vCPU, and one per GB of memory for one GB of that.
func checkResourceRate(own *naming, s Setting) error {
	if own.Key != field.PricePerVCPU && own.Key != field.PricePerGBMemory {
		return own.checkMentioned(s)
	}
	c := clauseOf(s, quantity.Figure.IsMoney)
	b := basisOf(s, c)
	if !b.found && s.Beside.Metered { // "$0.000002 MB•second" has no "per"
		b = readPart(strings.TrimSpace(c.tail()), s.Style)
	}
	about := wordsOf(slices.Concat([]string{lastClause(c.before), c.tail()}, s.heads(), s.Print)...)
	switch {
	case lexicon.NotCompute.In(about):
		return refuse("it is not for processors or memory")
	case b.found && !b.amount.Equal(decimal.NewFromInt(1)):
		return refuseAs("it is per %s", b.amount.String()+" "+string(b.unit)+" "+b.noun)
	case own.Key == field.PricePerGBMemory:
		return checkMemoryRate(s, b, about)
	case b.unit != "", !lexicon.Processors.In(about), b.found && !lexicon.Processors.In(wordsOf(b.noun)):
		return refuse("it is not per vCPU")
	}
	return nil
}

func checkMemoryRate(s Setting, b basis, about phrase.Words) error {
	units := quantity.UnitsIn(string(about))
	switch {
	case b.found && b.unit != quantity.GB && b.unit != quantity.GiB:
		return refuseAs("it is per %s", cmp.Or(string(b.unit), b.noun))
	case !slices.Contains(units, quantity.GB) && !slices.Contains(units, quantity.GiB):
		return refuse("nothing says that it is per GB")
	case !lexicon.Memories.In(about) && !lexicon.Memories.In(s.allWords()):
		return refuse("nothing says that it is for memory")
	}
	return nil
}
