package field

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed builtin.yaml
var builtinYAML []byte

// Registry holds the known fields and categories. It never changes once loaded.
type Registry struct {
	fields     []Field
	categories []Category
	// yielded are the built-in keys that an operator's file redefines as something else.
	yielded []string
	// digest is the same for registries that were loaded from the same definitions.
	digest string
	extra  []byte
	// warnings are about the last file that was read.
	warnings []string
}

// Builtin gives the fields and categories that ship with the program.
func Builtin() *Registry { return builtin() }

var builtin = sync.OnceValue(func() *Registry {
	registry, err := new(Registry).extend(builtinYAML)
	if err != nil {
		panic("built-in fields: " + err.Error())
	}
	return registry
})

// Load gives the built-in registry with an operator's fields and categories added.
// An entry with a built-in key replaces that entry.
func Load(extraYAML []byte) (*Registry, error) {
	registry, err := Builtin().extend(extraYAML)
	if err == nil {
		registry.extra = extraYAML
	}
	return registry, err
}

// Digest changes with any definition of a field or a category.
func (r *Registry) Digest() string { return r.digest }

// Extra gives what Load needs to make the same registry in another process.
func (r *Registry) Extra() []byte { return r.extra }

// Warnings name the entries of an operator's file that are accepted for compatibility, but cannot work as intended.
func (r *Registry) Warnings() []string { return r.warnings }

// Field looks a field up by key.
func (r *Registry) Field(key string) (Field, bool) {
	if i := r.fieldIndex(key); i >= 0 {
		return r.fields[i], true
	}
	return Field{}, false
}

// Describe is Field for showing a stored value. A field that the operator has since removed has its key for a label.
func (r *Registry) Describe(key string) Field {
	if f, ok := r.Field(key); ok {
		return f
	}
	return Field{Key: key, Label: Text{EN: key}}
}

// Category looks a category up by key.
func (r *Registry) Category(key string) (Category, bool) {
	if i := r.categoryIndex(key); i >= 0 {
		return r.categories[i], true
	}
	return Category{}, false
}

// CategoryKeys lists every category's key in display order.
func (r *Registry) CategoryKeys() []string {
	keys := make([]string, len(r.categories))
	for i, c := range r.categories {
		keys[i] = c.Key
	}
	return keys
}

// CategoryChoices tells an operator or a reviewer who gave a wrong category what they can do instead.
func (r *Registry) CategoryChoices() string {
	return "one of " + strings.Join(r.CategoryKeys(), ", ") + ", or define your own in the file that TIERPROOF_FIELDS_FILE names"
}

// Fields lists every field in display order.
func (r *Registry) Fields() []Field { return slices.Clone(r.fields) }

// Categories lists every category in display order.
func (r *Registry) Categories() []Category { return slices.Clone(r.categories) }

// FieldsOf lists a category's fields in display order, and nothing for an unknown category.
func (r *Registry) FieldsOf(category string) []Field {
	found, _ := r.Category(category)
	fields := make([]Field, len(found.Fields))
	for i, key := range found.Fields {
		fields[i], _ = r.Field(key)
		fields[i].WeakNames = slices.Concat(fields[i].WeakNames, found.WeakNames[key])
	}
	return fields
}

func (r *Registry) fieldIndex(key string) int {
	return slices.IndexFunc(r.fields, func(f Field) bool { return f.Key == key })
}

func (r *Registry) categoryIndex(key string) int {
	return slices.IndexFunc(r.categories, func(c Category) bool { return c.Key == key })
}

func (r *Registry) extend(source []byte) (*Registry, error) {
	var file struct {
		Fields     []Field    `yaml:"fields"`
		Categories []Category `yaml:"categories"`
	}
	source = bytes.TrimPrefix(source, []byte("\ufeff"))
	if err := yaml.UnmarshalWithOptions(source, &file, yaml.Strict()); err != nil {
		return nil, unreadable(err)
	}
	next := &Registry{fields: r.Fields(), categories: r.Categories()}
	for i, f := range file.Fields {
		next.yieldTo(f)
		if err := next.checkField(f); err != nil {
			return nil, fmt.Errorf("line %d: field %q: %w", lineOf(source, err, "fields", i), f.Key, err)
		}
		if f.Kind == Rate && f.Key != PricePerVCPU && f.Key != PricePerGBMemory {
			unread := at("kind").errorf("a rate of this kind is never read from a page or counted in a bill; %s", howToPriceUsage)
			next.warnings = append(next.warnings, fmt.Sprintf("line %d: field %q: %v", lineOf(source, unread, "fields", i), f.Key, unread))
		}
		next.fields = put(next.fields, next.fieldIndex(f.Key), f)
	}
	for i, c := range file.Categories {
		c = next.completed(c)
		if err := next.checkCategory(c); err != nil {
			return nil, fmt.Errorf("line %d: category %q: %w", lineOf(source, err, "categories", i), c.Key, err)
		}
		next.categories = put(next.categories, next.categoryIndex(c.Key), c)
	}
	definitions, err := json.Marshal(struct {
		Fields     []Field
		Categories []Category
	}{next.fields, next.categories})
	next.digest = fmt.Sprintf("%.4x", sha256.Sum256(definitions))
	return next, err
}

// companions come with a monthly price in every category, since any vendor may charge in these ways.
var companions = []string{PriceFrom, PriceYearly, CreditMonthly, MinimumMonthly, UsageRate}

// completed adds what a category's entry may leave unsaid.
func (r *Registry) completed(c Category) Category {
	if at := slices.Index(c.Fields, PriceMonthly); at >= 0 {
		missing := slices.DeleteFunc(slices.Clone(companions), func(key string) bool {
			return slices.Contains(c.Fields, key) || slices.Contains(r.yielded, key)
		})
		c.Fields = slices.Insert(c.Fields, at+1, missing...)
	}
	if c.Meters == nil {
		for _, key := range c.Fields {
			if f, _ := r.Field(key); f.IsLimit() && !f.Held && !slices.Contains(c.Needs, key) {
				c.Meters = append(c.Meters, key)
			}
		}
	}
	if c.HasBills() && !slices.Contains(c.Fields, UsageRate) && !slices.Contains(r.yielded, UsageRate) {
		c.Fields = slices.Insert(c.Fields, 0, UsageRate)
	}
	return c
}

// laterKeys became built in after operators could define fields of their own, perhaps under the same keys.
var laterKeys = append([]string{"storage", "disk", Seats, "requests", "emails", "input_tokens", "output_tokens"}, companions...)

// yieldTo drops a built-in field that an operator has defined as something else. Their stored values follow their definition.
func (r *Registry) yieldTo(f Field) {
	old, replaces := r.Field(f.Key)
	meansTheSame := old.Kind == f.Kind && old.Per == f.Per
	if !replaces || !slices.Contains(laterKeys, f.Key) || meansTheSame {
		return
	}
	isKey := func(key string) bool { return key == f.Key }
	r.fields = slices.Delete(r.fields, r.fieldIndex(f.Key), r.fieldIndex(f.Key)+1)
	r.yielded = append(r.yielded, f.Key)
	for i := range r.categories {
		c := &r.categories[i]
		c.Fields = slices.DeleteFunc(slices.Clone(c.Fields), isKey)
		c.Meters = slices.DeleteFunc(slices.Clone(c.Meters), isKey)
		c.Billing = c.without(f.Key)
	}
}

// put replaces the entry at an index, or appends it if the index is -1.
func put[T any](list []T, index int, entry T) []T {
	if index < 0 {
		return append(list, entry)
	}
	list[index] = entry
	return list
}
