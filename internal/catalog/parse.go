package catalog

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/goccy/go-yaml/ast"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tierproof/internal/catalog/field"
)

// MaxFileSize is the largest catalog file that Parse reads: room for some 50,000 products.
const MaxFileSize = 10 << 20

// Parse reads a catalog file and validates every product in it. For a file
// with mistakes the error is Problems, each with its line.
func Parse(r io.Reader, fields *field.Registry) ([]Product, error) {
	// A file with a byte order mark is decoded as that says.
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, MaxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("read the catalog: %w", err)
	}
	if len(data) > MaxFileSize {
		return nil, Problems{{Message: fmt.Sprintf("the catalog is larger than %d MB; split it into several files", MaxFileSize>>20)}}
	}
	file, err := parseYAML(string(data))
	if err != nil {
		return nil, err
	}

	p := fileParser{yamlReader: newYAMLReader(file), fields: fields, slugLines: map[string]int{}}
	var products []Product
	listed := false
	for _, doc := range file.Docs {
		if list, ok := p.members(doc.Body, "the catalog", "products")["products"]; ok {
			listed = true
			for _, node := range p.list(list) {
				products = append(products, p.product(node))
			}
		}
	}
	if !listed && len(p.problems) == 0 {
		return nil, Problems{{Line: 1, Message: `the catalog is empty; it should start with "products:"`}}
	}
	if len(p.problems) > 0 {
		slices.SortStableFunc(p.problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
		return nil, p.problems
	}
	return products, nil
}

type fileParser struct {
	*yamlReader
	fields    *field.Registry
	slugLines map[string]int
}

var productKeys = []string{
	"slug", "name", "homepage", "category", "domains", "sources", "note", "probe", "paused", "vendor", "description", "tags",
}

func (p fileParser) product(node ast.Node) Product {
	before := len(p.problems)
	m := p.members(node, "a product", productKeys...)
	lines := map[string]int{}
	m.recordLines(lines, "")
	product := Product{
		Slug:        p.text(m["slug"]),
		Name:        p.text(m["name"]),
		Homepage:    p.text(m["homepage"]),
		Category:    p.text(m["category"]),
		Note:        p.text(m["note"]),
		ProbeURL:    p.text(m["probe"]),
		Paused:      p.flag(m["paused"]),
		Vendor:      p.text(m["vendor"]),
		Description: p.description(m["description"]),
		LeftOut:     LeftOut{Vendor: m["vendor"].key == "", Description: m["description"].key == "", Tags: m["tags"].key == ""},
	}
	// One entry past each limit is enough for Validate to refuse the list.
	for _, tag := range firstOf(p.list(m["tags"]), maxTags+1) {
		product.Tags = append(product.Tags, p.text(member{key: "a tag", value: tag}))
	}
	for i, domain := range firstOf(p.list(m["domains"]), maxDomains+1) {
		lines[fmt.Sprintf("domains[%d]", i)] = lineOf(domain)
		product.Domains = append(product.Domains, p.text(member{key: "a domain", value: domain}))
	}
	for i, source := range firstOf(p.list(m["sources"]), maxSources+1) {
		product.Sources = append(product.Sources, p.source(source, lines, fmt.Sprintf("sources[%d].", i)))
	}
	// A misspelt key would otherwise be reported twice: as unknown, and as missing.
	if len(p.problems) > before {
		return product
	}

	product, problems := Validate(product, p.fields)
	if first, taken := p.slugLines[product.Slug]; taken && product.Slug != "" {
		problems.check("slug", fmt.Errorf("slug %q is already used on line %d", product.Slug, first))
	} else {
		p.slugLines[product.Slug] = lines["slug"]
	}
	for _, problem := range problems {
		problem.Line = cmp.Or(nearestLine(lines, problem.Key), lineOf(node))
		p.problems = append(p.problems, problem)
	}
	return product
}

// description reads one text, which is taken to be English, or one for each language.
func (p fileParser) description(m member) field.Text {
	if _, byLanguage := p.resolve(m.value).(ast.MapNode); !byLanguage {
		return field.Text{EN: p.text(m)}
	}
	texts := p.members(m.value, "a description", "en", "ja")
	return field.Text{EN: p.text(texts["en"]), JA: p.text(texts["ja"])}
}

func (p fileParser) source(node ast.Node, lines map[string]int, prefix string) Source {
	lines[prefix+"url"] = lineOf(node)
	if address, bare := p.resolve(node).(*ast.StringNode); bare {
		return Source{URL: address.Value}
	}
	m := p.members(node, "a source", "url", "country", "render", "charset", "mapping")
	m.recordLines(lines, prefix)
	p.recordNestedLines(m["mapping"].value, lines, prefix+"mapping", mappingDepth)
	return Source{
		URL:     p.text(m["url"]),
		Country: p.text(m["country"]),
		Render:  p.flag(m["render"]),
		Charset: p.text(m["charset"]),
		Mapping: p.json(m["mapping"]),
	}
}

func firstOf(nodes []ast.Node, n int) []ast.Node { return nodes[:min(len(nodes), n)] }
