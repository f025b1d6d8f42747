// Package mcp answers coding agents over the Model Context Protocol. Its tools are the operations of package lookup,
// behind the cache and the limits of the public site. It keeps no session, so any copy of the site can answer.
package mcp

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"tierproof/internal/market/overview"
	"tierproof/internal/serve/httpcache"
	"tierproof/web/siteview"
)

// Path is where the server must be mounted.
const Path = siteview.MCPPath

const (
	maxRequestBytes = 32 << 10
	// mostInBatch bounds the answers that one request has in memory. Only old versions of the protocol have batches.
	mostInBatch = 10
)

const instructions = `Prices and limits of developer services, each proved by a quote from the vendor's own
page. Use these tools in place of memory for what a service costs or includes. search_products finds slugs and
categories, and estimate_bill does the arithmetic for a workload. Give each number with its checked_at date and
its source_url or receipt, and pass on its warnings. Unknown means not verified or not published, and never
zero. Currencies are never converted.
` + quotedData

// Config is what the server needs.
type Config struct {
	Overviews *overview.Keeper
	Cache     *httpcache.Cache
	// BaseURL overrides the address given in set-up, and LocalURL stands in until there is one.
	BaseURL, LocalURL string
	// Version is the program's.
	Version string
	Now     func() time.Time
}

// Server is the handler for Path.
type Server struct {
	config    Config
	protocol  *sdk.Server
	transport http.Handler
	tools     []string
}

// New offers every tool.
func New(config Config) *Server {
	s := &Server{config: config}
	s.protocol = sdk.NewServer(
		&sdk.Implementation{Name: "tierproof", Title: "Tierproof", Version: cmp.Or(config.Version, "devel")},
		// The tools never change, so no client needs to hold a stream open for news of them.
		&sdk.ServerOptions{
			Instructions: unwrapped(instructions),
			Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
		})
	s.protocol.AddReceivingMiddleware(s.screen)
	offer(s, searchTool, searchProducts)
	offer(s, productTool, getProduct)
	offer(s, compareTool, comparePlans)
	offer(s, billTool(config.Overviews.Fields()), estimateBill)
	offer(s, changesTool, listChanges)
	forEveryone := func(*http.Request) *sdk.Server { return s.protocol }
	s.transport = sdk.NewStreamableHTTPHandler(forEveryone, &sdk.StreamableHTTPOptions{
		Stateless:           true,
		JSONResponse:        true,
		MaxRequestBodyBytes: maxRequestBytes,
		// The library's guard would refuse a proxy on the same machine. See admits.
		DisableLocalhostProtection: true,
	})
	return s
}

// exchange is the HTTP request that a message came in. The limits on uncached work count by its sender.
type exchange struct {
	request  *http.Request
	messages atomic.Int32
}

type exchangeKey struct{}

func exchangeOf(ctx context.Context) *exchange { return ctx.Value(exchangeKey{}).(*exchange) }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if !s.admits(w, r) {
		return
	}
	w.Header().Set("Access-Control-Allow-Origin", "*")
	switch r.Method {
	case http.MethodPost:
		s.transport.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), exchangeKey{}, &exchange{request: r})))
	case http.MethodOptions:
		w.Header().Set("Access-Control-Allow-Methods", http.MethodPost)
		w.Header().Set("Access-Control-Allow-Headers", "*")
		w.WriteHeader(http.StatusNoContent)
	default:
		w.Header().Set("Allow", "POST, OPTIONS")
		const advice = "This is an MCP server (streamable HTTP). Give its address to your agent; /data says how."
		http.Error(w, advice, http.StatusMethodNotAllowed)
	}
}

// screen refuses what is over a batch's limit, and names the tools to whoever calls another.
func (s *Server) screen(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		if exchangeOf(ctx).messages.Add(1) > mostInBatch {
			advice := fmt.Sprintf("Send at most %d messages in one request.", mostInBatch)
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: advice}
		}
		if call, isCall := request.(*sdk.CallToolRequest); isCall && !slices.Contains(s.tools, call.Params.Name) {
			advice := fmt.Sprintf("There is no tool %q. Use one of %s.", call.Params.Name, strings.Join(s.tools, ", "))
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: advice}
		}
		return next(ctx, method, request)
	}
}
