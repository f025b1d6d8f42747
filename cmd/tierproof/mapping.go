package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"github.com/goccy/go-yaml"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/datafile"
)

// readMapping reads a file with what a catalog has under a source's mapping key, with or without that key.
func readMapping(path string, scope field.Scope) (json.RawMessage, *datafile.Mapping, error) {
	written, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, fmt.Errorf("--mapping: %w", err)
	}
	// Editors on Windows add a byte-order mark and carriage returns.
	written = bytes.TrimPrefix(written, []byte("\ufeff"))
	written = bytes.ReplaceAll(written, []byte("\r\n"), []byte("\n"))
	raw, err := yaml.YAMLToJSON(written)
	if err != nil {
		return nil, nil, fmt.Errorf("%s is not valid YAML: %s", path, yaml.FormatError(err, false, false))
	}
	var source struct{ Mapping json.RawMessage }
	if json.Unmarshal(raw, &source) == nil && source.Mapping != nil {
		raw = source.Mapping
	}
	mapping, err := datafile.Parse(raw, scope)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return raw, mapping, nil
}
