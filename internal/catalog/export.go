package catalog

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/goccy/go-yaml"

	"tierproof/internal/system/postgres"
)

type exportedProduct struct {
	Slug        string           `yaml:"slug"`
	Name        freeText         `yaml:"name"`
	Homepage    string           `yaml:"homepage"`
	Category    string           `yaml:"category"`
	Vendor      freeText         `yaml:"vendor,omitempty"`
	Description exportedText     `yaml:"description,omitempty"`
	Tags        []freeText       `yaml:"tags,omitempty,flow"`
	Domains     []string         `yaml:"domains,omitempty,flow"`
	Note        freeText         `yaml:"note,omitempty"`
	Probe       string           `yaml:"probe,omitempty"`
	Paused      bool             `yaml:"paused,omitempty"`
	Sources     []exportedSource `yaml:"sources,omitempty"`
}

type exportedText struct {
	EN freeText `yaml:"en,omitempty"`
	JA freeText `yaml:"ja,omitempty"`
}

type exportedSource struct {
	URL     string        `yaml:"url"`
	Country string        `yaml:"country,omitempty"`
	Render  bool          `yaml:"render,omitempty"`
	Charset string        `yaml:"charset,omitempty"`
	Mapping yaml.MapSlice `yaml:"mapping,omitempty"`
}

// freeText is quoted unless it is plainly words: the encoder leaves bare some text that is YAML syntax, such as "? what".
type freeText string

var plainWords = regexp.MustCompile(`^\pL[\pL\pN ().,/-]*$`)

func (t freeText) MarshalYAML() ([]byte, error) {
	if plainWords.MatchString(string(t)) {
		return yaml.Marshal(string(t))
	}
	return []byte(strconv.Quote(string(t))), nil
}

// Export writes the whole catalog as a file that Parse reads back.
// Addresses that discovery found are written like any other source.
func Export(ctx context.Context, db postgres.DB) ([]byte, error) {
	products, err := All(ctx, db)
	if err != nil {
		return nil, err
	}
	var file struct {
		Products []exportedProduct `yaml:"products"`
	}
	for _, p := range products {
		out := exportedProduct{
			Slug:        p.Slug,
			Name:        freeText(p.Name),
			Homepage:    p.Homepage,
			Category:    p.Category,
			Vendor:      freeText(p.Vendor),
			Description: exportedText{EN: freeText(p.Description.EN), JA: freeText(p.Description.JA)},
			Note:        freeText(p.Note),
			Probe:       p.ProbeURL,
			Paused:      p.Paused,
		}
		for _, tag := range p.Tags {
			out.Tags = append(out.Tags, freeText(tag))
		}
		if !slices.Equal(p.Domains, defaultDomains(p.Homepage)) {
			out.Domains = p.Domains
		}
		for _, s := range p.Sources {
			source := exportedSource{URL: s.URL, Country: s.Country, Render: s.Render, Charset: s.Charset}
			if s.Mapping != nil {
				if err := yaml.UnmarshalWithOptions(s.Mapping, &source.Mapping, yaml.UseOrderedMap()); err != nil {
					return nil, fmt.Errorf("export the mapping of %s: %w", s.URL, err)
				}
			}
			out.Sources = append(out.Sources, source)
		}
		file.Products = append(file.Products, out)
	}
	return yaml.MarshalWithOptions(file, yaml.IndentSequence(true))
}
