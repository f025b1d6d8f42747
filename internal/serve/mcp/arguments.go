package mcp

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/google/jsonschema-go/jsonschema"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/lookup"
)

// categoryKey is a string whose schema lists the site's categories.
type categoryKey string

// typed is what a person would type into a form. Models also send it as a number or a boolean.
type typed string

func (t *typed) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"', 'n': // a string or null
		return json.Unmarshal(data, (*string)(t))
	case '{', '[':
		return errors.New(`each amount or condition should be one string, such as "500 GB"`)
	}
	*t = typed(data)
	return nil
}

// addTo leaves out what is empty, as a form does.
func (t typed) addTo(query url.Values, name string) {
	if text := strings.TrimSpace(string(t)); text != "" {
		query.Add(name, text)
	}
}

// decode refuses an argument that the schema lacks, which would otherwise be passed over in silence.
func decode[In any](arguments json.RawMessage, schema *jsonschema.Schema, in *In) error {
	if len(arguments) == 0 {
		arguments = json.RawMessage("{}")
	}
	var given map[string]json.RawMessage
	if json.Unmarshal(arguments, &given) != nil {
		return errors.New("the arguments should be one object")
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if schema.Properties[name] == nil {
			return fmt.Errorf("there is no argument %q", name)
		}
		given[name] = unquoted(given[name], schema.Properties[name].Type)
	}
	for _, name := range schema.Required {
		if given[name] == nil {
			return fmt.Errorf("the argument %q is missing", name)
		}
	}
	arguments, err := json.Marshal(given)
	if err != nil {
		return err
	}
	err = json.Unmarshal(arguments, in)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		if property := schema.Properties[name]; property != nil {
			return fmt.Errorf("the argument %q should be %s", name, typeNames[property.Type])
		}
	}
	return err
}

// unquoted reads a string as the type that was wanted, since models often send "3", "true", "a, b" or an object's JSON as one.
func unquoted(argument json.RawMessage, wanted string) json.RawMessage {
	var text string
	if wanted == "string" || json.Unmarshal(argument, &text) != nil {
		return argument
	}
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return json.RawMessage("null")
	case wanted == "array" && !strings.HasPrefix(text, "["):
		list, _ := json.Marshal(strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }))
		return list
	case wanted == "boolean":
		text = strings.ToLower(text)
	}
	if !json.Valid([]byte(text)) {
		return argument
	}
	return json.RawMessage(text)
}

var typeNames = map[string]string{
	"string":  "a string",
	"integer": "a whole number",
	"boolean": "true or false",
	"array":   "a list of strings",
	"object":  "an object",
}

// inputSchema gives each argument a single type, since some clients refuse a tool that has a union.
func inputSchema[In any](fields *field.Registry) *jsonschema.Schema {
	category := &jsonschema.Schema{Type: "string"}
	for _, c := range fields.Categories() {
		category.Enum = append(category.Enum, c.Key)
	}
	return schemaOf[In](map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[categoryKey](): category,
		reflect.TypeFor[[]string]():    {Type: "array", Items: &jsonschema.Schema{Type: "string"}},
	})
}

func schemaOf[T any](overrides map[reflect.Type]*jsonschema.Schema) *jsonschema.Schema {
	schema, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: overrides})
	if err != nil {
		panic("a tool's schema: " + err.Error())
	}
	return schema
}

// Among is the arguments of a tool that answers for a category, or for some of its products.
type Among struct {
	Category categoryKey `json:"category,omitempty" jsonschema:"Needed unless products are given."`
	Products []string    `json:"products,omitempty" jsonschema:"Slugs, to get only these."`
}

func (a Among) scope() lookup.Scope {
	return lookup.Scope{Category: string(a.Category), Slugs: a.Products}
}
