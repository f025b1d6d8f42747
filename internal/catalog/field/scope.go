package field

import "slices"

// Scope is what is read for the products of one category.
type Scope struct {
	// Each field's WeakNames include those that the category adds.
	Fields, Meters []Field

	registry *Registry
	category string
}

// Scope gives a category's fields. With no category it has every field, and every category's meters.
func (r *Registry) Scope(category string) Scope {
	s := Scope{Fields: r.Fields(), registry: r, category: category}
	if category != "" {
		s.Fields = r.FieldsOf(category)
	}
	for _, f := range s.Fields {
		isMeterOf := func(c Category) bool {
			return (category == "" || c.Key == category) && slices.Contains(c.Meters, f.Key)
		}
		if slices.ContainsFunc(r.categories, isMeterOf) {
			s.Meters = append(s.Meters, f)
		}
	}
	return s
}

// Field looks a field up, also among those of other categories, since a product may have moved.
func (s Scope) Field(key string) (Field, bool) {
	if i := slices.IndexFunc(s.Fields, func(f Field) bool { return f.Key == key }); i >= 0 {
		return s.Fields[i], true
	}
	return s.registry.Field(key)
}

// Registry gives the registry that the scope is of.
func (s Scope) Registry() *Registry { return s.registry }

// Category is the category's key, and empty for the scope of every field.
func (s Scope) Category() string { return s.category }
