package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"tierproof/internal/market/lookup"
	"tierproof/internal/market/overview"
	"tierproof/internal/serve/httpcache"
)

const (
	// keyPrefix has a space, which no address has, so the cache never serves an answer as a page.
	keyPrefix   = "mcp "
	unavailable = "The site is busy, or cannot read its data just now. Ask again in 30 seconds, one call at a time."
)

// tool describes a tool to agents.
type tool struct {
	name, title, description string
	// example is a call's arguments.
	example string
}

// offer adds a tool. The library's typed tools are not used: they refuse bad arguments in words that teach nothing.
func offer[In, Out any](s *Server, t tool, answer func(context.Context, *visit, In) (Out, error)) {
	input := inputSchema[In](s.config.Overviews.Fields())
	s.tools = append(s.tools, t.name)
	s.protocol.AddTool(&sdk.Tool{
		Name:         t.name,
		Title:        t.title,
		Description:  unwrapped(t.description + " Example: " + t.example),
		InputSchema:  input,
		OutputSchema: schemaOf[Out](nil),
		Annotations:  &sdk.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)},
	}, func(ctx context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		var in In
		if err := decode(call.Params.Arguments, input, &in); err != nil {
			takes := strings.Join(input.PropertyOrder, ", ")
			return failure(fmt.Sprintf("%v. %s takes %s. Example: %s", err, t.name, takes, t.example)), nil
		}
		arguments, err := json.Marshal(in)
		if err != nil {
			return nil, err
		}
		// With its question mark, the key waits its turn among the pages and API calls that have a query.
		key := keyPrefix + t.name + "?" + string(arguments)
		render := func(ctx context.Context) (*httpcache.Response, error) {
			var out Out
			err := s.config.Overviews.Read(ctx, func(o *overview.Overview) (err error) {
				out, err = answer(ctx, s.visit(o), in)
				return err
			})
			return responseOf(out, err)
		}
		return resultOf(s.config.Cache.Get(exchangeOf(ctx).request, key, render)), nil
	})
}

// unwrapped spares a model the line breaks and indentation of the source.
func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }

// responseOf makes a refusal a response too, so that it is cached like any other.
func responseOf[Out any](out Out, err error) (*httpcache.Response, error) {
	if refusal, refused := errors.AsType[*lookup.Refusal](err); refused {
		return httpcache.NewResponse(http.StatusUnprocessableEntity, http.Header{}, []byte(refusal.Error())), nil
	}
	if err != nil {
		return nil, err
	}
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(out); err != nil {
		return nil, err
	}
	return httpcache.NewResponse(http.StatusOK, http.Header{}, bytes.TrimSpace(body.Bytes())), nil
}

// resultOf gives an answer twice, since some clients show their model the structure and others the text.
func resultOf(response *httpcache.Response, err error) *sdk.CallToolResult {
	switch {
	case err != nil:
		return failure(unavailable)
	case response.Status() != http.StatusOK:
		return failure(string(response.Body()))
	}
	return &sdk.CallToolResult{
		Content:           []sdk.Content{&sdk.TextContent{Text: string(response.Body())}},
		StructuredContent: json.RawMessage(response.Body()),
	}
}

func failure(advice string) *sdk.CallToolResult {
	return &sdk.CallToolResult{IsError: true, Content: []sdk.Content{&sdk.TextContent{Text: advice}}}
}

func refuse(format string, arguments ...any) error {
	return &lookup.Refusal{Message: fmt.Sprintf(format, arguments...)}
}
