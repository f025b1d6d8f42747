// Package api serves what is published as read-only JSON, described by OpenAPI.
package api

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/sync/semaphore"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/lookup"
	"tierproof/internal/market/overview"
	"tierproof/internal/serve/httpcache"
	"tierproof/internal/serve/server"
)

// Prefix is the path under which the API must be mounted.
const Prefix = "/api/v1"

// Config is what the API needs.
type Config struct {
	Overviews *overview.Keeper
	Cache     *httpcache.Cache
	Now       func() time.Time
}

// API is the handler for every address under Prefix.
type API struct {
	config Config
	routes *http.ServeMux
	huma   huma.API
	// parameters holds the name of every query parameter of any operation.
	parameters map[string]bool

	download  http.Handler
	downloads *server.Turnstile
	// downloadTurn is held by the download that is reading a batch.
	downloadTurn *semaphore.Weighted
}

// New mounts every operation.
func New(config Config) *API {
	a := &API{config: config, routes: http.NewServeMux(), parameters: map[string]bool{}}
	description := huma.DefaultConfig("Tierproof API", "1")
	description.Info.Description = "Published prices and limits of developer services, each with its evidence. Read-only; no key is needed."
	description.OpenAPIPath = Prefix + "/openapi"
	// The stock documentation page loads from a CDN, and schema links would repeat the Host header.
	description.DocsPath, description.SchemasPath, description.CreateHooks = "", "", nil
	description.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	a.huma = humago.New(a.routes, description)
	a.mountCategories()
	a.mountProducts()
	a.mountSearch()
	a.mountComparisons()
	a.mountValues()
	a.mountChanges()
	a.mountRankings()
	a.mountBills()
	a.mountEvents()
	a.mountBillHistory()
	a.mountDownload()
	a.routes.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		problem(w, http.StatusNotFound, "No such operation. "+Prefix+"/openapi.json lists them.")
	})
	return a
}

// schemaName keeps the types of bills apart from those of rankings that have the same names.
func schemaName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name := huma.DefaultSchemaNamer(t, hint)
	switch t.PkgPath() {
	case reflect.TypeFor[bill.Bill]().PkgPath(), reflect.TypeFor[field.Value]().PkgPath():
		if t != reflect.TypeFor[field.Text]() {
			return "Bill" + name
		}
	}
	return name
}

// visit is what an operation reads through.
type visit struct {
	*overview.Overview
	Now time.Time
}

// get mounts an operation at a path below Prefix. Answers are cached, the
// errors made by huma.Error404NotFound and the like included.
func get[Input, Body any](a *API, operation huma.Operation, answer func(context.Context, *visit, *Input) (Body, error)) {
	type output struct{ Body Body }
	operation.Method, operation.Path = http.MethodGet, Prefix+operation.Path
	if slices.Contains(onAnyDay, operation.OperationID) {
		operation.Parameters = append(operation.Parameters, atParameter())
	}
	huma.Register(a.huma, operation, func(ctx context.Context, input *Input) (*output, error) {
		var out output
		err := a.read(ctx, func(v *visit) (err error) {
			if err := v.goBack(ctx, operation.OperationID); err != nil {
				return err
			}
			out.Body, err = answer(ctx, v, input)
			// A body that embeds Past says which day it is about.
			if body, canSay := any(&out.Body).(interface{ mark(history.Day) }); canSay && v.Day != 0 {
				body.mark(v.Day)
			}
			return err
		})
		return &out, withStatus(err)
	})
	for _, parameter := range a.huma.OpenAPI().Paths[operation.Path].Get.Parameters {
		a.parameters[parameter.Name] = true
		// The cache drops an empty parameter, so it counts as left out.
		parameter.AllowEmptyValue = parameter.In == "query"
	}
}

// withStatus turns an error that is the client's into a 404 or a 422. Any other is left as it is, and becomes a 500.
func withStatus(err error) error {
	refusal, refused := errors.AsType[*lookup.Refusal](err)
	switch {
	case refused && !refusal.Missing:
		details := each(refusal.Faults, func(f lookup.Fault) error {
			return &huma.ErrorDetail{Location: "query." + f.Name, Value: f.Typed, Message: f.Advice}
		})
		return huma.Error422UnprocessableEntity(refusal.Message, details...)
	case refused, errors.Is(err, listing.ErrNotFound), errors.Is(err, catalog.ErrNotFound):
		return huma.Error404NotFound(err.Error())
	}
	return err
}

func (a *API) read(ctx context.Context, use func(*visit) error) error {
	return a.config.Overviews.Read(ctx, func(o *overview.Overview) error { return use(&visit{o, a.config.Now()}) })
}
