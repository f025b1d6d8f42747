package rank

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read takes the inputs of one ranking, or of several, one after another. Each may
// stand alone or under the key "inputs", as in an answer of the API. An unknown
// key among the inputs is an error, since a misspelt one would change the result unseen.
func Read(file []byte) ([]Inputs, error) { return ReadWith(file, Decode) }

// Encoded is the inputs of one ranking, not yet decoded.
type Encoded struct {
	Rule Rule

	whole    json.RawMessage
	services []json.RawMessage
}

// ReadWith is Read for a caller that knows further rules.
func ReadWith[I any](file []byte, decode func(Encoded) (I, error)) ([]I, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || !utf8.Valid(text) {
		return nil, errors.New("not UTF-8 text; save it as UTF-8")
	}
	lineAt := func(offset int64) int { return 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n")) }

	var all []I
	decoder := json.NewDecoder(bytes.NewReader(text))
	for {
		var value json.RawMessage
		var syntax *json.SyntaxError
		switch err := decoder.Decode(&value); {
		case errors.Is(err, io.EOF) && len(all) > 0:
			return all, nil
		case errors.Is(err, io.EOF):
			return nil, errors.New("empty; expected a ranking's inputs as JSON")
		case errors.As(err, &syntax):
			return nil, fmt.Errorf("line %d: not JSON: %w", lineAt(syntax.Offset-1), err)
		case err != nil:
			return nil, errors.New("the JSON stops before its end")
		}
		var inputs I
		encoded, err := unwrap(value)
		if err == nil {
			inputs, err = decode(encoded)
		}
		if err != nil && (len(all) > 0 || decoder.More()) {
			err = fmt.Errorf("line %d: %w", lineAt(decoder.InputOffset()-int64(len(value))), err)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, inputs)
	}
}

func unwrap(value json.RawMessage) (Encoded, error) {
	var head struct {
		Rule     string            `json:"rule"`
		Inputs   json.RawMessage   `json:"inputs"`
		Services []json.RawMessage `json:"services"`
	}
	if err := json.Unmarshal(value, &head); err != nil {
		return Encoded{}, explain(err)
	}
	if head.Inputs != nil {
		return unwrap(head.Inputs)
	}
	return Encoded{Rule: Rule(strings.ToLower(strings.TrimSpace(head.Rule))), whole: value, services: head.Services}, nil
}

// Decode gives the inputs of one of this package's rules.
func Decode(e Encoded) (Inputs, error) {
	switch e.Rule {
	case PicksRule:
		return DecodeAs[Picks, Pick](e)
	case CIRule:
		return DecodeAs[CI, Runner](e)
	case SandboxRule:
		return DecodeAs[Sandbox, Provider](e)
	}
	return nil, fmt.Errorf("rule must be %q, %q, %q or %q, not %q", PicksRule, CIRule, SandboxRule, BillRule, e.Rule)
}

// DecodeAs gives inputs of type I, whose services are of type S.
func DecodeAs[I, S any](e Encoded) (inputs I, err error) {
	if e.services == nil {
		return inputs, errors.New("services is missing")
	}
	if err = decodeStrictly(e.whole, &inputs); err == nil {
		return inputs, nil
	}
	// The decoder does not say which element of a list is at fault.
	for i, service := range e.services {
		if err := decodeStrictly(service, new(S)); err != nil {
			var id ID
			if json.Unmarshal(service, &id) != nil || id.Name == "" {
				return inputs, fmt.Errorf("service %d: %w", i+1, err)
			}
			return inputs, fmt.Errorf("service %q: %w", id.Name, err)
		}
	}
	return inputs, err
}

func decodeStrictly[T any](value json.RawMessage, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.DisallowUnknownFields()
	return explain(decoder.Decode(into))
}

var (
	wantedByType = map[reflect.Type]string{
		reflect.TypeFor[Number]():    `a number of 0 or more, such as "4.99", with no currency sign or separators, or null`,
		reflect.TypeFor[Allowance](): `a number of 0 or more, such as "0.5", with no separators, or "unlimited"`,
		reflect.TypeFor[Count]():     "a whole number of 0 or more",
		reflect.TypeFor[FreeTier]():  `"ongoing", "trial", "none" or null`,
		reflect.TypeFor[Weight]():    "a number from 0 to 100 with at most one decimal",
	}
	wantedByKind = map[reflect.Kind]string{
		reflect.Bool:   "true or false",
		reflect.String: "text in quotes",
		reflect.Slice:  "a list",
		reflect.Map:    "an object",
		reflect.Struct: "an object",
	}
)

// explain words a decoding error in the file's terms, not Go's.
func explain(err error) error {
	var mismatch *json.UnmarshalTypeError
	switch {
	case err == nil:
		return nil
	case !errors.As(err, &mismatch):
		return errors.New(strings.Replace(err.Error(), "json: unknown field", "unknown key", 1))
	}
	wanted, ok := wantedByType[mismatch.Type]
	if !ok {
		wanted = wantedByKind[mismatch.Type.Kind()]
	}
	problem := fmt.Sprintf("expected %s; found %.60s", wanted, mismatch.Value)
	if key := strings.NewReplacer("Service.", "", "ID.", "").Replace(mismatch.Field); key != "" {
		problem = key + ": " + problem
	}
	return errors.New(problem)
}
