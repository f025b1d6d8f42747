// Package eval scores the extractor on labelled pages, says at which stage each value was lost, and fits the weights
// of the layout extractor to them.
package eval

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract"
	"tierproof/internal/extract/document"
)

// Page is a saved page with what it should give.
type Page struct {
	// ID is its folder's name.
	ID       string
	Labels   Labels
	Subject  extract.Subject
	Document *document.Document
}

// Labels is the content of a labels.json.
type Labels struct {
	Product  string `json:"product"`
	Vendor   string `json:"vendor"`
	Category string `json:"category"`
	// Kind is a category to prefer, if the program has it.
	Kind string `json:"kind"`
	// Fields, and the Meters of rates, are those that are judged. The labels are complete for them.
	Fields []string `json:"fields"`
	Meters []string `json:"meters"`
	// Expect are the values to find, and Tolerate readings that are neither right nor wrong.
	Expect   []Label `json:"expect"`
	Tolerate []Label `json:"tolerate"`
}

// Vendor is the page's vendor: the one that its labels state, or else the first word of its product.
func (p Page) Vendor() string {
	first, _, _ := strings.Cut(strings.TrimSpace(p.Labels.Product), " ")
	return strings.ToLower(cmp.Or(p.Labels.Vendor, first, p.ID))
}

const labelsFile = "labels.json"

// Load reads each folder under some folders that has a labels.json and a page.html or page.md.
func Load(fields *field.Registry, folders ...string) (pages []Page, err error) {
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.Name() != labelsFile {
				return err
			}
			page, err := loadPage(fields, filepath.Dir(path))
			if err != nil {
				return fmt.Errorf("%s: %w", filepath.Dir(path), err)
			}
			pages = append(pages, page)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if len(pages) == 0 {
		return nil, fmt.Errorf("no folder under %s has a %s", strings.Join(folders, " or "), labelsFile)
	}
	return pages, nil
}

func loadPage(fields *field.Registry, folder string) (Page, error) {
	page := Page{ID: filepath.Base(folder)}
	text, err := os.ReadFile(filepath.Join(folder, labelsFile))
	if err != nil {
		return page, err
	}
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &page.Labels); err != nil {
		return page, fmt.Errorf("%s: %w", labelsFile, err)
	}
	page.Subject = extract.Subject{Product: page.Labels.Product, Category: strings.ToLower(page.Labels.Category)}
	if _, known := fields.Category(page.Labels.Kind); known {
		page.Subject.Category = page.Labels.Kind
	}
	if err := page.Labels.check(fields, page.Subject.Category); err != nil {
		return page, fmt.Errorf("%s: %w", labelsFile, err)
	}
	page.Document, err = readDocument(folder)
	return page, err
}

func (l Labels) check(fields *field.Registry, category string) error {
	if _, known := fields.Category(category); !known {
		return fmt.Errorf("there is no category %q; use %s", category, fields.CategoryChoices())
	}
	for _, key := range l.Fields {
		if _, known := fields.Field(key); !known {
			return fmt.Errorf("there is no field %q", key)
		}
	}
	for _, label := range l.Expect {
		switch {
		case label.Value == "":
			return fmt.Errorf("the expected %s of %q has no value", label.Field, label.Plan)
		case !l.judges(label.Field, label.Meter):
			return fmt.Errorf("%s is expected, but fields or meters does not list it", label)
		}
	}
	return nil
}

func readDocument(folder string) (*document.Document, error) {
	names, err := fs.Glob(os.DirFS(folder), "page.*")
	if err != nil || len(names) != 1 {
		return nil, errors.New("it should have one page.html or page.md")
	}
	contentType, err := document.TypeOfFile(names[0])
	if err != nil {
		return nil, err
	}
	body, err := os.ReadFile(filepath.Join(folder, names[0]))
	if err != nil {
		return nil, err
	}
	return document.Read(body, contentType)
}
