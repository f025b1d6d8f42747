package overview

import (
	"sync"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/rankings"
	"tierproof/internal/market/tables"
)

// category is the products of one category, with what has been worked out from
// them so far. A change to any of them makes a new one.
type category struct {
	byName []*Summary

	layingOut sync.Once
	laidOut   tables.Table

	// mu guards the official rankings and bills.
	mu              sync.Mutex
	rankingByLocale map[string]*rankings.Ranking
	bills           *estimate.Answer
}

func (c *category) table(fields *field.Registry, category field.Category) tables.Table {
	c.layingOut.Do(func() {
		outlines := make([]*tables.Outline, len(c.byName))
		for i, summary := range c.byName {
			outlines[i] = summary.outline
		}
		c.laidOut = tables.New(fields, category, outlines)
	})
	return c.laidOut
}

func (c *category) contenders() []*rankings.Contender {
	contenders := make([]*rankings.Contender, len(c.byName))
	for i, summary := range c.byName {
		contenders[i] = summary.contender
	}
	return contenders
}

func (c *category) tariffs() []*bill.Tariff {
	tariffs := make([]*bill.Tariff, len(c.byName))
	for i, summary := range c.byName {
		tariffs[i] = summary.tariff
	}
	return tariffs
}

func (c *category) officialBills(q estimate.Question) (_ *estimate.Answer, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bills == nil {
		totals := make([]*bill.Total, len(c.byName))
		for i, summary := range c.byName {
			totals[i] = summary.official
		}
		c.bills, err = q.AnswerFrom(c.tariffs(), totals...)
	}
	return c.bills, err
}

func (c *category) officialRanking(fields *field.Registry, q rankings.Question) (*rankings.Ranking, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if s, ok := c.rankingByLocale[q.Locale]; ok {
		return s, nil
	}
	s, err := rankings.Of(fields, c.contenders(), q)
	if err != nil {
		return nil, err
	}
	if c.rankingByLocale == nil {
		c.rankingByLocale = map[string]*rankings.Ranking{}
	}
	c.rankingByLocale[q.Locale] = s
	return s, nil
}
