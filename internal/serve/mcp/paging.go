package mcp

import (
	"cmp"

	"tierproof/internal/market/lookup"
)

// Paging is the arguments of a tool that lists.
type Paging struct {
	Limit int `json:"limit,omitempty" jsonschema:"How many to give."`
	Page  int `json:"page,omitempty" jsonschema:"Counts from 1."`
}

const lastPage = 1_000_000

// window takes the usual limit where none is given, and refuses one above most. Each tool's description states both figures.
func (p Paging) window(usual, most int) (lookup.Window, error) {
	limit, page := cmp.Or(p.Limit, usual), cmp.Or(p.Page, 1)
	switch {
	case limit < 1 || limit > most:
		return lookup.Window{}, refuse("Give a limit from 1 to %d, and use page for more.", most)
	case page < 1 || page > lastPage:
		return lookup.Window{}, refuse("Give a page from 1 to %d.", lastPage)
	}
	return lookup.Window{Offset: (page - 1) * limit, Limit: limit}, nil
}

// Extent says how much of a list an answer holds.
type Extent struct {
	Total    int `json:"total"`
	NextPage int `json:"next_page,omitempty"`
}

func extentOf(w lookup.Window, total int) Extent {
	if w.Offset+w.Limit >= total {
		return Extent{Total: total}
	}
	page := w.Offset/w.Limit + 1
	return Extent{Total: total, NextPage: page + 1}
}
