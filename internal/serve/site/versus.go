package site

import (
	"context"
	"slices"
	"strings"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/market/overview"
	"tierproof/internal/market/tables"
	"tierproof/web/siteview"
)

func (s *Site) versus(ctx context.Context, v *visit) (reply, error) {
	slugs, tooMany := slugsToCompare(v.Query["p"])
	if len(slugs) == 0 {
		return versusNothing(ctx, v)
	}
	view := siteview.VersusView{TooMany: tooMany}
	slugs, err := catalog.CurrentSlugs(ctx, v.DB, slugs...)
	if err != nil {
		return reply{}, err
	}
	found, err := v.Overview.Products(ctx, catalog.Filter{Slugs: slugs})
	if err != nil {
		return reply{}, err
	}
	for _, slug := range slugs {
		if i := slices.IndexFunc(found, func(p listing.Product) bool { return p.Slug == slug }); i >= 0 {
			view.Products = append(view.Products, found[i])
		} else {
			view.Unknown = append(view.Unknown, slug)
		}
	}
	if n := len(view.Products); n > 0 && n < tables.MostSideBySide {
		view.Others, err = othersToOffer(ctx, v, view.Products[0].Category, slugs)
	}
	return html(siteview.Versus(v.Page, view)), err
}

// slugsToCompare returns the first few distinct slugs. One parameter may hold several, parted by commas or spaces.
func slugsToCompare(parameters []string) (slugs []string, tooMany bool) {
	typed := strings.ToLower(strings.Join(parameters, " "))
	for slug := range strings.FieldsSeq(strings.ReplaceAll(typed, ",", " ")) {
		if slices.Contains(slugs, slug) {
			continue
		}
		if len(slugs) == tables.MostSideBySide {
			return slugs, true
		}
		slugs = append(slugs, slug)
	}
	return slugs, false
}

// versusNothing offers the services of the table that the reader came from, if there is one.
func versusNothing(ctx context.Context, v *visit) (_ reply, err error) {
	var view siteview.VersusView
	if category, known := v.Fields.Category(v.Query.Get(siteview.VersusCategoryParameter)); known {
		view.Table = category.Key
		view.Others, err = othersToOffer(ctx, v, category.Key, nil)
	}
	return html(siteview.Versus(v.Page, view)), err
}

// longestMenu is the most products that a reader can be asked to choose from in a menu.
const longestMenu = 300

func othersToOffer(ctx context.Context, v *visit, category string, chosen []string) ([]*overview.Summary, error) {
	all, err := v.Overview.Summaries(ctx, category)
	if len(all) > longestMenu {
		return nil, nil
	}
	return slices.DeleteFunc(slices.Clone(all), func(p *overview.Summary) bool { return slices.Contains(chosen, p.Slug) }), err
}
